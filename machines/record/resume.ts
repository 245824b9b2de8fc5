import type { Game, GameSnapshot } from "../game.ts";
import { step } from "../referee.ts";
import type { Draft } from "./draft.ts";
import type { GameRecord } from "./record.ts";
import { replay } from "./replay.ts";

export interface Resumed {
  readonly match: GameSnapshot;
  readonly draft: Draft | null;
}

/**
 * Replays a record, and then the steps of any move under way. A draft that the statechart
 * no longer accepts is dropped, which loses no move.
 */
export function resume(game: Game, record: GameRecord, draft: Draft | null): Resumed {
  let draftStart: GameSnapshot | undefined;
  const recorded = replay(game, record, ({ after }) => {
    const { earlierDeals, moves } = after.context;
    const isLastDeal = earlierDeals.length === record.deals.length - 1;
    if (isLastDeal && moves.length === draft?.afterMoves) draftStart = after;
  });
  const drafted =
    draftStart &&
    draft?.events.reduce((match, event) => step(game, match, event).after, draftStart);
  const agrees =
    drafted?.hasTag("midMove") && String(drafted.context.moves) === String(recorded.context.moves);
  return drafted && agrees ? { match: drafted, draft } : { match: recorded, draft: null };
}
