import { type Card, JOKER, rankOf, RANKS, suitOf } from "../../../../machines/cards/card.ts";
import { CELLS, HAND_SIZE } from "../../../../machines/ganderpoke/rules/square.ts";
import type { Position } from "./position.ts";
import { PACK_RANKS, type Target, TARGET_KINDS, targetsFor } from "./targets.ts";

/** Where a seat believes a card to be. */
const PLACES = ["unseen", "mine", "faceUp", "theirs", "buried"] as const;
export const [UNSEEN, MINE, FACE_UP, THEIRS, BURIED] = [0, 1, 2, 3, 4];

/** A target's code is a number in base six, with a digit for each place and then one for its kind. */
const DIGITS = Uint16Array.from(PLACES, (_name, place) => 6 ** place);
const KIND_DIGIT = 6 ** PLACES.length;

/** How a target's cards are spread over the places. */
export interface Spread {
  readonly kind: Target["kind"];
  readonly counts: readonly number[];
  /** 1 if the seat is collecting it, and 0 if it leaves it to the opponent. */
  readonly side: number;
  /** Alike for the spreads that have the same kind, side and number of unseen cards. */
  readonly family: number;
  /** Whether it is too far from its side's hand to be worth a thought. */
  readonly isRemote: boolean;
}

const MOST_FETCHES = 2;

export const SPREADS: Spread[] = [];
const FAMILIES = TARGET_KINDS.length * 2 * 6;
const spreadByCode = new Uint16Array(KIND_DIGIT * TARGET_KINDS.length);
for (let code = 0; code < KIND_DIGIT; code++) {
  const counts = Array.from(DIGITS, (digit) => Math.floor(code / digit) % 6);
  const size = counts.reduce((sum, count) => sum + count);
  const side = Number(counts[MINE]! >= 2);
  const isRemote =
    !side && counts[THEIRS]! < 2 && size - counts[UNSEEN]! - counts[THEIRS]! > MOST_FETCHES;
  for (const [index, kind] of TARGET_KINDS.entries()) {
    if (size !== (kind === "straight flush" ? 5 : 4)) continue;
    const family = (index * 2 + side) * 6 + counts[UNSEEN]!;
    spreadByCode[index * KIND_DIGIT + code] =
      SPREADS.push({ kind, counts, side, family, isRemote }) - 1;
  }
}

/** The fewer cards are face down, the likelier an unseen one is to be the opponent's. */
const STAGE_STARTS = [1, 2, 3, 4, 6, 9, 13, 18];
export const STAGES = STAGE_STARTS.length;
/** A spread's family, at a stage of the round. */
export const OUTLOOKS = FAMILIES * STAGES;
/** What the opponent's play says of a target of theirs, and then how much they have seen of an own one. */
const [THEIR_SIGNS, OWN_SIGNS] = [12, 12];
/** A target's kind and sign, early or late in the round. */
export const CLUES = TARGET_KINDS.length * (THEIR_SIGNS + OWN_SIGNS) * 2;
/** How many of the opponent's discards count as recent. */
const RECENT = 3;

export const TRAITS = 4;
export const FACTS = 32;

/** What a seat believes. A search changes `where` to try each way of ending the turn. */
export interface Beliefs {
  /** An index into `PLACES` for each card. */
  readonly where: Uint8Array;
  /** 1 for each card that the opponent would know to be in the seat's hand, if it were. */
  readonly shown: Uint8Array;
  readonly targets: readonly Target[];
  /** For each target, its kind as an index and a number below `THEIR_SIGNS`. */
  readonly kinds: readonly number[];
  readonly signs: readonly number[];
  readonly theirDiscards: number;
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
  return {
    where,
    shown,
    targets,
    kinds: targets.map(({ kind }) => TARGET_KINDS.indexOf(kind)),
    signs: targets.map((target) => signOf(target, position)),
    theirDiscards: position.theirDiscards.length,
  };
}

/** A seat's beliefs as a network reads them. */
export interface Features {
  /**
   * `TRAITS` numbers for each target, from the lowest: its height, an index into `SPREADS`, a number
   * below `OUTLOOKS` and one below `CLUES`.
   */
  readonly traits: readonly number[];
  /** `FACTS` numbers, each roughly from 0 to 1. */
  readonly facts: readonly number[];
}

const TEN = RANKS.indexOf("T");
const hasRun = (ranks: number): boolean =>
  (ranks & (ranks >> 1) & (ranks >> 2) & (ranks >> 3) & (ranks >> 4)) !== 0;

function spreadOf(cards: readonly Card[], kind: number, where: Uint8Array): number {
  let code = kind * KIND_DIGIT;
  for (let at = 0; at < cards.length; at++) code += DIGITS[where[cards[at]!]!]!;
  return spreadByCode[code]!;
}

function traitsOf({ where, shown, targets, kinds, signs }: Beliefs, faceDown: number): number[] {
  const stage = STAGE_STARTS.findLastIndex((start) => faceDown >= start);
  const isEarly = Number(stage >= STAGES / 2);
  const traits: number[] = [];
  for (let index = 0; index < targets.length; index++) {
    const { cards, height } = targets[index]!;
    const spread = spreadOf(cards, kinds[index]!, where);
    const { side, family, isRemote } = SPREADS[spread]!;
    if (isRemote) continue;
    let sign = signs[index]!;
    if (side) {
      let seen = 0;
      for (const card of cards) if (where[card] === MINE) seen += shown[card]!;
      sign = THEIR_SIGNS + Math.min(2, seen) * 4 + (sign & 3);
    }
    const clue = (kinds[index]! * 2 + isEarly) * (THEIR_SIGNS + OWN_SIGNS) + sign;
    traits.push(height, spread, family * STAGES + stage, clue);
  }
  return traits;
}

/** The features just after the seat's turn or, if it is `drawing`, just before it takes an unseen card. */
export function featuresOf(
  beliefs: Beliefs,
  hand: readonly Card[],
  faceDown: number,
  drawing = false,
): Features {
  const { where, targets } = beliefs;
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

  // The first targets are the triplets, so their spreads count the cards of each rank.
  const ranks = PACK_RANKS.map(
    (_rank, index) => SPREADS[spreadOf(targets[index]!.cards, 0, where)]!,
  );
  let [theirs, unseen, buried] = [0, 0, 0];
  for (const { counts } of ranks) {
    theirs += counts[THEIRS]!;
    unseen += counts[UNSEEN]!;
    buried += counts[BURIED]!;
  }
  /** The chance that the opponent holds a given unseen card. */
  const held = Math.min(1, Math.max(0, HAND_SIZE - theirs) / Math.max(1, unseen));
  const hasTwoSets = (twice & (twice - 1)) !== 0;
  const joker = where[JOKER];
  const facts = [
    faceDown / CELLS.length,
    1 / faceDown,
    Number(faceDown === 1),
    Number(faceDown === 2),
    Number(faceDown === 3),
    Number(faceDown === 4),
    faceDown % 2,
    Number(drawing),
    Number(joker === MINE),
    Number(joker === FACE_UP),
    Number(joker === THEIRS),
    joker === UNSEEN ? held : 0,
    joker === MINE ? faceDown % 2 : 0,
    theirs / HAND_SIZE,
    held,
    buried / faceDown,
    Math.min(1, beliefs.theirDiscards / faceDown),
    Number(hasTwoSets),
    Number(hasTwoSets && thrice !== 0),
    Number(suitLengths.some((length) => length >= 5)),
    Number(hasRun(once)),
    Number(hasRun(once & (0b11111 << PACK_RANKS[0]!))),
  ];

  // A low needs five different ranks, so count each side's up to the ten, the jack and so on.
  let [myRanks, theirRanks] = [0, 0];
  for (let index = 0; index < PACK_RANKS.length; index++) {
    const { counts } = ranks[index]!;
    myRanks += Math.min(1, counts[MINE]!);
    let lacked = counts[THEIRS]! > 0 ? 0 : 1;
    for (let card = 0; card < counts[UNSEEN]!; card++) lacked *= 1 - held;
    theirRanks += 1 - lacked;
    if (PACK_RANKS[index]! >= TEN) facts.push(myRanks / 2 - 2, theirRanks / 2 - 2);
  }
  return { traits: traitsOf(beliefs, faceDown), facts };
}
