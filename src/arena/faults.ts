export const CAUSES = ["crash", "timeout", "flood", "rubbish", "illegal"] as const;
export type Cause = (typeof CAUSES)[number];

/** Thrown by a player in place of a move. */
export class BotFault extends Error {
  override readonly cause: Cause;

  constructor(cause: Cause, message: string) {
    super(message);
    this.cause = cause;
  }
}

export const FREE_FAULTS = 3;
export const FAULT_RATE = 0.1;

export const FAULT_LIMIT = `${FREE_FAULTS} faults plus ${FAULT_RATE * 100}% of its moves`;
