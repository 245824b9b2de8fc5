import { type Card, cardOf, JOKER, RANKS, SUITS } from "../../../../machines/cards/card.ts";
import {
  COMBINATIONS,
  highAndLow,
  leadingRank,
  tierOf,
} from "../../../../machines/ganderpoke/rules/poker.ts";
import { CELLS, HAND_SIZE } from "../../../../machines/ganderpoke/rules/square.ts";
import type { Position } from "./position.ts";
import { HEIGHTS, PACK_RANKS, targetsFor } from "./targets.ts";

/** Where a seat believes a card to be. */
export const PLACES = ["unseen", "mine", "faceUp", "theirs", "buried"] as const;
export const [UNSEEN, MINE, FACE_UP, THEIRS, BURIED] = [0, 1, 2, 3, 4];

/** An index into `PLACES` for each card. */
export type Whereabouts = Uint8Array;

export function whereaboutsOf({ hand, faceUp, theirs, buried }: Position): Whereabouts {
  const where = new Uint8Array(JOKER + 1).fill(UNSEEN);
  for (const card of hand) where[card] = MINE;
  for (const card of faceUp) where[card] = FACE_UP;
  for (const card of theirs) where[card] = THEIRS;
  for (const card of buried.values()) where[card] = BURIED;
  return where;
}

/** A seat's knowledge just after its turn. */
export interface Standing {
  readonly where: Whereabouts;
  readonly hand: readonly Card[];
  readonly faceDown: number;
  readonly aceLow: boolean;
}

/** Summed over a target's cards, these give a digit in base six for each place. */
const DIGITS = Uint16Array.from(PLACES, (_name, place) => 6 ** place);
const countIn = (tally: number, place: number): number => ((tally / DIGITS[place]!) | 0) % 6;

/** Every way to spread a target's four or five cards over the places, as a count for each. */
export const SPREADS: (readonly number[])[] = [];
const spreadByTally = new Uint8Array(6 ** PLACES.length);
for (const tally of spreadByTally.keys()) {
  const counts = PLACES.map((_name, place) => countIn(tally, place));
  const size = counts.reduce((sum, count) => sum + count);
  if (size === 4 || size === 5) spreadByTally[tally] = SPREADS.push(counts) - 1;
}

/** Whether the opponent may hold a target so spread, or be one swap from it. */
const IS_THREAT = SPREADS.map(
  (counts) => counts[MINE] === 0 && counts[FACE_UP]! + counts[BURIED]! <= 1,
);

/** A target's height, with whether it beats the seat's present high and the worst threat. */
export const STAKES = HEIGHTS * 4;
export const heightOfStake = (stake: number): number => stake >> 2;

export const FACTS = 29;

/** A standing as the network reads it. */
export interface Features {
  /** For each target, an index into `SPREADS`. */
  readonly spreads: readonly number[];
  /** For each target, a number below `STAKES`. */
  readonly stakes: readonly number[];
  /** `FACTS` numbers, each roughly from 0 to 1. */
  readonly facts: readonly number[];
}

const FULL_HOUSE = COMBINATIONS.indexOf("full house");
const TEN = RANKS.indexOf("T");

export function featuresOf({ where, hand, faceDown, aceLow }: Standing): Features {
  const { high, low } = highAndLow(hand, aceLow);
  const targets = targetsFor(aceLow);
  const spreads: number[] = [];
  let threat = -1;
  for (const { cards, height } of targets) {
    let tally = 0;
    for (let index = 0; index < cards.length; index++) tally += DIGITS[where[cards[index]!]!]!;
    const spread = spreadByTally[tally]!;
    spreads.push(spread);
    if (IS_THREAT[spread]) threat = height;
  }
  const stakes = targets.map(
    ({ height, strength }) =>
      height * 4 + (strength > high.strength ? 2 : 0) + (height > threat ? 1 : 0),
  );

  // The first targets are the fours, so their spreads tell of every rank.
  const ranks = PACK_RANKS.map((_rank, index) => SPREADS[spreads[index]!]!);
  let [theirs, unseen] = [0, 0];
  for (const counts of ranks) {
    theirs += counts[THEIRS]!;
    unseen += counts[UNSEEN]!;
  }
  /** The chance that the opponent holds a given unseen card. */
  const held = Math.min(1, Math.max(0, HAND_SIZE - theirs) / Math.max(1, unseen));

  const [highTier, lowTier] = [tierOf(high.strength), tierOf(low.strength)];
  const facts = [
    faceDown / CELLS.length,
    1 / faceDown,
    Number(faceDown === 1),
    Number(faceDown === 2),
    Number(faceDown === 3),
    faceDown % 2,
    Number(where[JOKER] === MINE),
    Number(where[JOKER] === FACE_UP),
    Number(where[JOKER] === THEIRS),
    theirs / HAND_SIZE,
    held,
    highTier / COMBINATIONS.length,
    Number(highTier >= FULL_HOUSE),
    Number(highTier > FULL_HOUSE),
    Number(highTier > FULL_HOUSE + 1),
    leadingRank(high.strength) / RANKS.length,
    Number(lowTier > 0),
    lowTier > 0 ? 1 : (Math.log2(low.strength) - TEN) / 5,
    longestSuit(where, held) / 5,
  ];

  // A low needs five different ranks, so count each side's up to the ten, the jack and so on.
  let [myRanks, theirRanks] = [0, 0];
  ranks.forEach((counts, index) => {
    myRanks += Math.min(1, counts[MINE]!);
    let lacked = counts[THEIRS]! > 0 ? 0 : 1;
    for (let card = 0; card < counts[UNSEEN]!; card++) lacked *= 1 - held;
    theirRanks += 1 - lacked;
    if (PACK_RANKS[index]! >= TEN) facts.push(myRanks / 2 - 2, theirRanks / 2 - 2);
  });
  return { spreads, stakes, facts };
}

/** How many cards the opponent can be expected to hold in their best suit. */
function longestSuit(where: Whereabouts, held: number): number {
  let longest = 0;
  for (let suit = 0; suit < SUITS.length; suit++) {
    let length = 0;
    for (const rank of PACK_RANKS) {
      const place = where[cardOf(suit, rank)];
      length += place === THEIRS ? 1 : place === UNSEEN ? held : 0;
    }
    longest = Math.max(longest, length);
  }
  return longest;
}
