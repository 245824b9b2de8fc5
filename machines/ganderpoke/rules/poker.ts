import { type Card, JOKER, rankOf, suitOf } from "../../cards/card.ts";

/** From the weakest up. */
export const COMBINATIONS = [
  "high card",
  "pair",
  "two pairs",
  "triplet",
  "straight",
  "flush",
  "full house",
  "four of a kind",
  "straight flush",
] as const;
export type Combination = (typeof COMBINATIONS)[number];

/**
 * Orders five-card hands: the greater number wins. From the top it packs the combination,
 * a mask of the ranks that make it, and a mask of the kickers.
 */
export type Strength = number;

const RANK_BITS = 13;
const ALL_RANKS = (1 << RANK_BITS) - 1;
const FIVE_IN_A_ROW = 0b11111;
const FIVE_TO_EIGHT = 0b1111000;
const ACE = 1 << 12;

const floorOf = (combination: Combination): Strength =>
  COMBINATIONS.indexOf(combination) << (2 * RANK_BITS);

const PAIR = floorOf("pair");
const TWO_PAIRS = floorOf("two pairs");
const TRIPLET = floorOf("triplet");
const STRAIGHT = floorOf("straight");
const FLUSH = floorOf("flush");
const FULL_HOUSE = floorOf("full house");
const FOUR_OF_A_KIND = floorOf("four of a kind");
const STRAIGHT_FLUSH = floorOf("straight flush");

/** The combination as an index into `COMBINATIONS`. */
export const tierOf = (strength: Strength): number => strength >> (2 * RANK_BITS);
export const combinationOf = (strength: Strength): Combination => COMBINATIONS[tierOf(strength)]!;

/** The highest rank in the combination itself, or of all five cards if none repeats. */
export const leadingRank = (strength: Strength): number =>
  31 - Math.clz32((strength >> RANK_BITS) & ALL_RANKS || strength & ALL_RANKS);

/** The Joker's rank falls outside the mask, so here it is a blank. */
const rankBit = (card: Card): number => (1 << rankOf(card)) & ALL_RANKS;

/** Five separate arguments, because a search calls this millions of times and arrays would cost. */
export function strengthOf(a: Card, b: Card, c: Card, d: Card, e: Card, aceLow: boolean): Strength {
  const bitA = rankBit(a);
  const bitB = rankBit(b);
  const bitC = rankBit(c);
  const bitD = rankBit(d);
  const bitE = rankBit(e);
  const ranks = bitA | bitB | bitC | bitD | bitE;
  const oddRanks = bitA ^ bitB ^ bitC ^ bitD ^ bitE;
  const repeats =
    (bitA & bitB) |
    ((bitA | bitB) & bitC) |
    ((bitA | bitB | bitC) & bitD) |
    ((bitA | bitB | bitC | bitD) & bitE);

  if (repeats === 0) {
    if (ranks === 0) return 0;
    const isFlush = suitOf((a ^ b) | (a ^ c) | (a ^ d) | (a ^ e)) === 0;
    const run = aceLow && ranks === (ACE | FIVE_TO_EIGHT) ? FIVE_TO_EIGHT : ranks;
    if (run !== ranks || ranks === (ranks & -ranks) * FIVE_IN_A_ROW) {
      return (isFlush ? STRAIGHT_FLUSH : STRAIGHT) | run;
    }
    return (isFlush ? FLUSH : 0) | ranks;
  }

  const triplet = repeats & oddRanks;
  if (triplet !== 0) {
    return (
      (triplet === repeats ? TRIPLET : FULL_HOUSE) | (triplet << RANK_BITS) | (ranks ^ triplet)
    );
  }
  const ranksAndKickers = (repeats << RANK_BITS) | oddRanks;
  if ((repeats & (repeats - 1)) !== 0) return TWO_PAIRS | ranksAndKickers;
  // Adding the bits counts the repeated rank, once the odd ones are taken away.
  const isPair = bitA + bitB + bitC + bitD + bitE - oddRanks === 2 * repeats;
  return (isPair ? PAIR : FOUR_OF_A_KIND) | ranksAndKickers;
}

/** The strength of up to five cards; those missing count as blanks. */
export const strengthOfCards = (cards: readonly Card[], aceLow: boolean): Strength =>
  strengthOf(
    cards[0] ?? JOKER,
    cards[1] ?? JOKER,
    cards[2] ?? JOKER,
    cards[3] ?? JOKER,
    cards[4] ?? JOKER,
    aceLow,
  );

export interface Five {
  readonly strength: Strength;
  readonly cards: readonly Card[];
}

export interface HighAndLow {
  readonly high: Five;
  readonly low: Five;
}

/** The highest and the lowest five of a hand, leaving out the Joker. */
export function highAndLow(hand: readonly Card[], aceLow: boolean): HighAndLow {
  const cards = hand.filter((card) => card !== JOKER).sort((x, y) => x - y);
  let high: Five = { strength: -1, cards: [] };
  let low: Five = { strength: Infinity, cards: [] };
  for (let i = 4; i < cards.length; i++)
    for (let j = 3; j < i; j++)
      for (let k = 2; k < j; k++)
        for (let l = 1; l < k; l++)
          for (let m = 0; m < l; m++) {
            const strength = strengthOf(
              cards[m]!,
              cards[l]!,
              cards[k]!,
              cards[j]!,
              cards[i]!,
              aceLow,
            );
            if (strength <= high.strength && strength >= low.strength) continue;
            const five = {
              strength,
              cards: [cards[m]!, cards[l]!, cards[k]!, cards[j]!, cards[i]!],
            };
            if (strength > high.strength) high = five;
            if (strength < low.strength) low = five;
          }
  return { high, low };
}
