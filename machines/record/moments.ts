import type { Game, GameSnapshot } from "../match/game.ts";
import type { GameRecord } from "./record.ts";
import { replay } from "./replay.ts";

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
