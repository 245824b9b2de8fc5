import type { DealRecord, GameRecord } from "../../machines/record/record.ts";

const tableOf = ({ game, players, rules, bots }: GameRecord): string =>
  JSON.stringify([game, players, rules, players.map((_name, seat) => bots?.[seat] ?? null)]);

const cardsOf = (deal: DealRecord): string =>
  JSON.stringify({ ...deal, moves: undefined }, Object.keys(deal).sort());

/**
 * Whether `later` is the same game as `earlier`, at the same move or further on. Both must be
 * as `recordOf` writes them. A game is known by its table, cards and moves, since a file has no id.
 */
export const continues = (later: GameRecord, earlier: GameRecord): boolean =>
  tableOf(later) === tableOf(earlier) &&
  // The mark is never taken off, so a game without it did not come from one with it.
  (Boolean(later.revealed) || !earlier.revealed) &&
  earlier.deals.every((deal, index) => {
    const other = later.deals[index];
    if (!other || cardsOf(other) !== cardsOf(deal)) return false;
    return deal.moves === "" || `${other.moves} `.startsWith(`${deal.moves} `);
  });
