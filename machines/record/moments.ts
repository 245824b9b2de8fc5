import type { Game, GameSnapshot } from "../match/game.ts";
import type { GameRecord } from "./record.ts";
import { replay } from "./replay.ts";

/**
 * What may be looked back on: the record without its unfinished deal, unless its cards are
 * revealed. Null if that leaves no deal. Throws a `RecordError` if the record is bad.
 */
export function showablePart(game: Game, record: GameRecord): GameRecord | null {
  if (replay(game, record).hasTag("dealOver") || record.revealed) return record;
  return record.deals.length > 1 ? { ...record, deals: record.deals.slice(0, -1) } : null;
}

/** For each deal, the match as dealt and then after each move. */
export function momentsOf(game: Game, record: GameRecord): GameSnapshot[][] {
  const deals: GameSnapshot[][] = [];
  replay(game, record, ({ after }) => {
    const { pack, earlierDeals, moves } = after.context;
    if (pack.length === 0) return;
    const moments = (deals[earlierDeals.length] ??= []);
    // A pause shows what its move did, so it stands for that move unless the deal is then scored.
    if (!moments[moves.length] || after.hasTag("dealOver")) moments[moves.length] = after;
  });
  return deals;
}
