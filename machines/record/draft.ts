import type { GameEvent } from "../game.ts";
import type { Step } from "../referee.ts";

/** The confirming steps of a move under way, which a record leaves out. */
export interface Draft {
  /** How many moves the deal had when they began. */
  readonly afterMoves: number;
  readonly events: readonly GameEvent[];
}

export function extendDraft(draft: Draft | null, { before, event, after }: Step): Draft | null {
  if (!after.hasTag("midMove")) return null;
  const { afterMoves, events } = draft ?? { afterMoves: before.context.moves.length, events: [] };
  return { afterMoves, events: [...events, event] };
}
