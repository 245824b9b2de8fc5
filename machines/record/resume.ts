import type { Game, GameSnapshot } from "../match/game.ts";
import { type Step, step } from "../match/step.ts";
import { type Draft, isUnrecorded } from "./draft.ts";
import type { GameRecord } from "./record.ts";
import { replay } from "./replay.ts";

export interface Resumed {
  readonly match: GameSnapshot;
  readonly draft: Draft | null;
  /** The way to `match`, from the dealing of `firstDeal`, which counts from 0. */
  readonly steps: Step[];
}

/**
 * Replays a record, and then the steps of its draft. A draft that the statechart
 * no longer accepts is dropped, which loses no move.
 */
export function resume(
  game: Game,
  record: GameRecord,
  draft: Draft | null,
  firstDeal = record.deals.length - 1,
): Resumed {
  const steps: Step[] = [];
  const match = replay(game, record, (made) => {
    if (made.after.context.earlierDeals.length >= firstDeal) steps.push(made);
  });
  const draftStart = steps.findLastIndex(
    ({ after: { context } }) =>
      context.earlierDeals.length === record.deals.length - 1 &&
      context.moves.length === draft?.afterMoves,
  );
  if (!draft || draftStart < 0) return { match, draft: null, steps };

  const drafted = steps.slice(0, draftStart + 1);
  for (const event of draft.events) drafted.push(step(game, drafted.at(-1)!.after, event));
  const last = drafted.at(-1)!;
  const { after } = last;
  const agrees =
    isUnrecorded(last) &&
    String(after.context.pack) === String(match.context.pack) &&
    String(after.context.moves) === String(match.context.moves);
  return agrees ? { match: after, draft, steps: drafted } : { match, draft: null, steps };
}
