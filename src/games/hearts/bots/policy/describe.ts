import {
  bitOf,
  type Cards,
  countRanks,
  DIAMONDS,
  HEARTS,
  highestRank,
  JACK_OF_DIAMONDS,
  QUEEN_OF_SPADES,
  type Ranks,
  SPADES,
} from "../../../../../machines/hearts/rules/card-set.ts";
import { NOBODY, QUEEN_POINTS } from "../../../../../machines/hearts/rules/score.ts";
import type { Seat } from "../../../../../machines/match/game.ts";
import { SEVERAL, type Table } from "../table.ts";
import { CARD, CHOICE } from "./traits.ts";

export const QUEEN = bitOf(QUEEN_OF_SPADES);
const JACK = bitOf(JACK_OF_DIAMONDS);

/** Maps a count to how many of the thresholds it reaches. */
export const scale = (...thresholds: number[]): Uint8Array =>
  Uint8Array.from({ length: 32 }, (_, count) => thresholds.filter((at) => count >= at).length);

export const UP_TO_3 = scale(1, 2, 3);
const UP_TO_7 = scale(1, 2, 3, 4, 5, 6, 7);
export const SPREAD = scale(1, 2, 3, 4, 5, 7, 9);
const LOW_GAP = scale(1, 2, 4);
const SECOND_GAP = scale(2, 4, 6);
const POT = scale(1, 2, QUEEN_POINTS);
const STAGE = scale(3, 4, 5, 7, 9, 11);
const FIRST_STAGE = 7;
/** How near a moon the only seat with points is, by those points. The queen alone says little. */
const MOON_PROGRESS = Uint8Array.from({ length: 27 }, (_, points) =>
  points < QUEEN_POINTS ? Number(points > 3) + Number(points > 7) : 1 + Number(points > 16),
);

export const ranksAbove = (bit: Ranks): Ranks => -bit << 1;
export const ranksAboveAll = (ranks: Ranks): Ranks => -1 << (highestRank(ranks) + 1);

/** The bit of the card in a suit that is worth more than its rank, while it is at stake. */
export function prizeIn(suit: number, table: Table): Ranks {
  if (suit === SPADES) return table.live[SPADES] & QUEEN;
  return suit === DIAMONDS && table.jackLive() ? JACK : 0;
}

export function queenTrait(table: Table, hand: Cards, passedQueenTo: Seat): number {
  if (table.pot >= QUEEN_POINTS) return 1;
  if (!(table.live[SPADES] & QUEEN)) return 0;
  if (hand[SPADES] & QUEEN) return 2;
  const suspects = passedQueenTo === NOBODY ? ~table.voids[SPADES]! : 1 << passedQueenTo;
  if (!(suspects & table.laterSeats())) return 3;
  return passedQueenTo === NOBODY ? 4 : 5;
}

function moonTraits(table: Table): number {
  const { soleScorer } = table;
  if (soleScorer < 0) return Number(soleScorer === SEVERAL) << CHOICE.moon;
  const progress = MOON_PROGRESS[table.points[soleScorer]!]!;
  if (soleScorer === table.turn) return (2 + progress) << CHOICE.moon;
  const rival = table.waiting & (1 << soleScorer) ? 1 : table.winner === soleScorer ? 2 : 3;
  return ((5 + progress) << CHOICE.moon) | (rival << CHOICE.rival);
}

/** The traits of the trick, as the seat in turn sees it. */
export const describeTrick = (table: Table, hand: Cards, passedQueenTo: Seat): number =>
  (UP_TO_3[countRanks(table.laterSeats())]! << CHOICE.later) |
  (POT[table.pot]! << CHOICE.pot) |
  (queenTrait(table, hand, passedQueenTo) << CHOICE.queen) |
  moonTraits(table) |
  ((table.firstTrick ? FIRST_STAGE : STAGE[table.tricksLeft]!) << CHOICE.stage);

export const kindOf = (suit: number, prize: Ranks): number =>
  suit === HEARTS ? 1 : prize ? (suit === SPADES ? 2 : 3) : 0;

export const roleOf = (bit: Ranks, prize: Ranks): number =>
  bit === prize ? 1 : prize && bit > prize ? 2 : 0;

/** Above a suit's traits, `describeSuit` gives two counts that add up over a hand's suits. */
export const EXITS_AT = 16;
export const LOSERS_AT = 20;
export const SUIT_TRAITS = (1 << EXITS_AT) - 1;

/** The traits of a holding in one suit, all but its kind. */
export function describeSuit(held: Ranks, out: Ranks): number {
  const length = countRanks(held);
  const outCount = countRanks(out);
  const butLowest = held & (held - 1);
  const lowGap = countRanks(out & ((held & -held) - 1));
  const secondGap = countRanks(out & ((butLowest & -butLowest) - 1));
  const aboveAll = ranksAboveAll(out);
  const tops = countRanks(held & aboveAll);
  const seconds = countRanks(held & ranksAboveAll(out & (~aboveAll >> 1))) - tops;
  return (
    (UP_TO_7[length]! << CARD.length) |
    (SPREAD[outCount]! << CARD.out) |
    (LOW_GAP[lowGap]! << CARD.lowGap) |
    (SECOND_GAP[secondGap]! << CARD.secondGap) |
    (UP_TO_3[tops]! << CARD.tops) |
    (UP_TO_3[seconds]! << CARD.seconds) |
    (Number(lowGap < 2 && lowGap < outCount && length > 0) << EXITS_AT) |
    (Math.max(0, Math.min(length, outCount) - tops - (seconds >> 1)) << LOSERS_AT)
  );
}
