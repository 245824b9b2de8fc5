import type { GameEvent } from "../match/game.ts";
import type { Step } from "../match/step.ts";

/** The latest steps that a record leaves out: those of a move under way, or agreeing a draw. */
export interface Draft {
  /** How many moves the deal had when they began. */
  readonly afterMoves: number;
  readonly events: readonly GameEvent[];
}

export const isUnrecorded = ({ event, after }: Step): boolean =>
  after.hasTag("midMove") || event.type === "ACCEPT_DRAW";

export function extendDraft(draft: Draft | null, step: Step): Draft | null {
  if (!isUnrecorded(step)) return null;
  const { before, event } = step;
  const { afterMoves, events } = draft ?? { afterMoves: before.context.moves.length, events: [] };
  return { afterMoves, events: [...events, event] };
}
