import { type Card, JOKER, rankOf, RANKS, suitOf } from "../../../../machines/cards/card.ts";
import { CELLS, HAND_SIZE } from "../../../../machines/ganderpoke/rules/square.ts";
import type { Position } from "./position.ts";
import { HEIGHTS, PACK_RANKS, type Target, targetsFor } from "./targets.ts";

/** Where a seat believes a card to be. */
export const PLACES = ["unseen", "mine", "faceUp", "theirs", "buried"] as const;
export const [UNSEEN, MINE, FACE_UP, THEIRS, BURIED] = [0, 1, 2, 3, 4];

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

const spreadsWhere = (test: (counts: readonly number[]) => boolean): Uint8Array =>
  Uint8Array.from(SPREADS, (counts) => Number(test(counts)));

/** 1 for a target that the seat is collecting, and 0 for one that it leaves to the opponent. */
export const SIDE = spreadsWhere((counts) => counts[MINE]! >= 2);
const IS_MADE = spreadsWhere((counts) => counts.every((count, place) => place === MINE || !count));
/** Whether the opponent may hold a target so spread, or be one swap from it. */
const IS_THREAT = spreadsWhere(
  (counts) => counts[MINE] === 0 && counts[FACE_UP]! + counts[BURIED]! <= 1,
);

/** A target's side and height, with whether it beats the seat's own hand and the worst threat. */
const STANDINGS = 6;
export const STAKES = 2 * HEIGHTS * STANDINGS;
export const heightOfStake = (stake: number): number => Math.floor(stake / STANDINGS) % HEIGHTS;

/** The fewer cards are face down, the likelier an unseen one is to be the opponent's. */
const STAGE_STARTS = [3, 6, 10, 15];
/** What the opponent's play says of a target of theirs, and then how much they have seen of an own one. */
const [THEIR_SIGNS, OWN_SIGNS] = [12, 12];
/** A target's sign, at a stage of the round. */
export const CLUES = (THEIR_SIGNS + OWN_SIGNS) * (STAGE_STARTS.length + 1);
/** How many of the opponent's discards count as recent. */
const RECENT = 3;

export const FACTS = 32;

/** What a seat believes. A search changes `where` to try each way of ending the turn. */
export interface Beliefs {
  /** An index into `PLACES` for each card. */
  readonly where: Uint8Array;
  /** 1 for each card that the opponent would know to be in the seat's hand, if it were. */
  readonly shown: Uint8Array;
  readonly targets: readonly Target[];
  /** For each target, a number below `THEIR_SIGNS`. */
  readonly signs: readonly number[];
}

/** Players seldom give up, or pass over, a card of what they are collecting. */
function signOf({ cards }: Target, { spurned, lastSwap }: Position): number {
  let spurning = 0;
  for (let at = 0; at < spurned.length; at++) {
    if (cards.includes(spurned[at]!))
      spurning = spurning ? 3 : at < spurned.length - RECENT ? 1 : 2;
  }
  if (!lastSwap) return spurning;
  if (cards.includes(lastSwap.taken)) return spurning + 8;
  return spurning + (cards.some((card) => lastSwap.offered.includes(card)) ? 4 : 0);
}

export function beliefsOf(position: Position): Beliefs {
  const { hand, faceUp, theirs, buried, rules } = position;
  const where = new Uint8Array(JOKER + 1).fill(UNSEEN);
  for (const card of hand) where[card] = MINE;
  for (const card of faceUp) where[card] = FACE_UP;
  for (const card of theirs) where[card] = THEIRS;
  for (const card of buried.values()) where[card] = BURIED;
  const shown = new Uint8Array(JOKER + 1);
  for (const card of [...position.shown, ...faceUp]) shown[card] = 1;
  const targets = targetsFor(rules.aceLow);
  return { where, shown, targets, signs: targets.map((target) => signOf(target, position)) };
}

/** A seat's beliefs as a network reads them. */
export interface Features {
  /** For each target in turn: an index into `SPREADS`, a number below `STAKES`, and one below `CLUES`. */
  readonly targets: readonly number[];
  /** `FACTS` numbers, each roughly from 0 to 1. */
  readonly facts: readonly number[];
}

const TEN = RANKS.indexOf("T");
const topOf = (ranks: number): number => 31 - Math.clz32(ranks);
const hasRun = (ranks: number): boolean =>
  (ranks & (ranks >> 1) & (ranks >> 2) & (ranks >> 3) & (ranks >> 4)) !== 0;

/** The features just after the seat's turn or, if it is `drawing`, just before it takes an unseen card. */
export function featuresOf(
  { where, shown, targets, signs }: Beliefs,
  hand: readonly Card[],
  faceDown: number,
  drawing = false,
): Features {
  // A bit for each rank that the hand has once, twice and three times.
  let [once, twice, thrice] = [0, 0, 0];
  const suitLengths = [0, 0, 0, 0];
  for (const card of hand) {
    if (card === JOKER) continue;
    const bit = 1 << rankOf(card);
    thrice |= twice & bit;
    twice |= once & bit;
    once |= bit;
    suitLengths[suitOf(card)]!++;
  }

  const stage = STAGE_STARTS.findLastIndex((start) => faceDown >= start) + 1;
  const described: number[] = Array(3 * targets.length);
  let [made, threat] = [-1, -1];
  for (let index = 0; index < targets.length; index++) {
    const { cards, height } = targets[index]!;
    let tally = 0;
    let seen = 0;
    for (let at = 0; at < cards.length; at++) {
      const card = cards[at]!;
      tally += DIGITS[where[card]!]!;
      if (where[card] === MINE) seen += shown[card]!;
    }
    const spread = spreadByTally[tally]!;
    const sign = SIDE[spread]
      ? THEIR_SIGNS + Math.min(2, seen) * 4 + (signs[index]! & 3)
      : signs[index]!;
    described[3 * index] = spread;
    described[3 * index + 2] = stage * (THEIR_SIGNS + OWN_SIGNS) + sign;
    if (IS_MADE[spread]) made = height;
    if (IS_THREAT[spread]) threat = height;
  }
  // The first targets are the fours. Short of one, three of its cards may beat the seat's own three.
  const triplet = topOf(thrice) - PACK_RANKS[0]!;
  for (let index = 0; index < targets.length; index++) {
    const { height } = targets[index]!;
    const standing = (height <= made ? 0 : height <= triplet ? 2 : 4) + (height > threat ? 1 : 0);
    described[3 * index + 1] =
      (SIDE[described[3 * index]!]! * HEIGHTS + height) * STANDINGS + standing;
  }

  let [theirs, unseen] = [0, 0];
  for (let index = 0; index < PACK_RANKS.length; index++) {
    const counts = SPREADS[described[3 * index]!]!;
    theirs += counts[THEIRS]!;
    unseen += counts[UNSEEN]!;
  }
  /** The chance that the opponent holds a given unseen card. */
  const held = Math.min(1, Math.max(0, HAND_SIZE - theirs) / Math.max(1, unseen));
  const hasTwoSets = (twice & (twice - 1)) !== 0;
  const facts = [
    faceDown / CELLS.length,
    1 / faceDown,
    Number(faceDown === 1),
    Number(faceDown === 2),
    Number(faceDown === 3),
    faceDown % 2,
    Number(drawing),
    Number(where[JOKER] === MINE),
    Number(where[JOKER] === FACE_UP),
    Number(where[JOKER] === THEIRS),
    theirs / HAND_SIZE,
    held,
    Number(made >= 0),
    (made + 1) / HEIGHTS,
    (threat + 1) / HEIGHTS,
    Number(made > threat),
    Number(hasTwoSets),
    Number(hasTwoSets && thrice !== 0),
    (topOf(thrice) + 1) / RANKS.length,
    Number(Math.max(...suitLengths) >= 5),
    Number(hasRun(once)),
    Number(hasRun(once & (0b11111 << PACK_RANKS[0]!))),
  ];

  // A low needs five different ranks, so count each side's up to the ten, the jack and so on.
  let [myRanks, theirRanks] = [0, 0];
  for (let index = 0; index < PACK_RANKS.length; index++) {
    const counts = SPREADS[described[3 * index]!]!;
    myRanks += Math.min(1, counts[MINE]!);
    let lacked = counts[THEIRS]! > 0 ? 0 : 1;
    for (let card = 0; card < counts[UNSEEN]!; card++) lacked *= 1 - held;
    theirRanks += 1 - lacked;
    if (PACK_RANKS[index]! >= TEN) facts.push(myRanks / 2 - 2, theirRanks / 2 - 2);
  }
  return { targets: described, facts };
}
