import { cardMask, situationMask, type Trait } from "./traits.ts";

const INDEX_BITS = 17;
export const WEIGHT_COUNT = 2 ** INDEX_BITS;

/** Training keeps fractions. Play rounds them to bytes, which also fit the processor's cache. */
export type Weights = Float32Array | Int8Array;
/** The log odds that a weight of 1 stands for. */
export const WEIGHT_UNIT = 1 / 24;

const indexOf = (traits: number, situationHash: number): number =>
  (Math.imul(traits, 0x9e37_79b1 | 0) ^ situationHash) >>> (32 - INDEX_BITS);

/**
 * A feature is a list of traits. Each combination of their values has a weight, found by hashing,
 * and a card's score is the sum of one weight from every feature.
 */
export class Features {
  readonly count: number;
  private readonly situationMasks: Int32Array;
  private readonly cardMasks: Int32Array;
  private readonly hashes: Int32Array;
  private readonly family: number;

  /** Each `family` has weights of its own. */
  constructor(family: number, features: readonly (readonly Trait[])[]) {
    this.family = family;
    this.count = features.length;
    this.situationMasks = Int32Array.from(features, situationMask);
    this.cardMasks = Int32Array.from(features, cardMask);
    this.hashes = new Int32Array(features.length);
  }

  /** Hashes the situation once, for all the cards that are then scored. */
  enter(situation: number): void {
    const { hashes, situationMasks, count } = this;
    const salt = this.family << 5;
    for (let feature = 0; feature < count; feature++) {
      const mixed = Math.imul(situation & situationMasks[feature]!, 0x85eb_ca6b);
      hashes[feature] = Math.imul((mixed ^ (mixed >>> 15)) + salt + feature, 0xc2b2_ae35);
    }
  }

  weightIndex(feature: number, card: number): number {
    return indexOf(card & this.cardMasks[feature]!, this.hashes[feature]!);
  }

  score(weights: Weights, card: number): number {
    const { hashes, cardMasks, count } = this;
    let sum = 0;
    for (let feature = 0; feature < count; feature++) {
      sum += weights[indexOf(card & cardMasks[feature]!, hashes[feature]!)]!;
    }
    return sum * WEIGHT_UNIT;
  }
}

const PASS: Trait[][] = [
  ["suit", "role", "outBelow", "outAbove"],
  ["suit", "role", "wins", "length", "heldAbove", "heldBelow"],
  ["suit", "role", "length", "lowGap", "secondGap", "heldAbove"],
  ["suit", "role", "length", "outAbove", "tops", "seconds"],
  ["suit", "role", "length", "queen", "guards", "highSpade"],
  ["suit", "role", "later", "guards", "queen"],
  ["suit", "role", "wins", "outBelow", "later"],
  ["suit", "role", "length", "pot", "queen"],
  ["suit", "role", "outAbove", "losers"],
  ["suit", "role", "length", "seats"],
];

const LEAD: Trait[][] = [
  ["suit", "role", "outBelow", "outAbove", "voids"],
  ["suit", "role", "outBelow", "out", "queen"],
  ["suit", "role", "length", "out", "heldBelow", "queen"],
  ["suit", "length", "lowGap", "secondGap", "heldBelow", "outAbove"],
  ["suit", "role", "queen", "guards", "highSpade", "length"],
  ["suit", "role", "outAbove", "moon", "heldAbove"],
  ["suit", "role", "outBelow", "stage", "exits"],
  ["suit", "role", "outAbove", "losers", "stage"],
  ["suit", "length", "tops", "seconds", "heldAbove", "out"],
  ["suit", "role", "voids", "queen", "outAbove", "heartsLeft", "broken"],
  ["suit", "role", "outBelow", "out", "seats"],
];

const FOLLOW: Trait[][] = [
  ["suit", "role", "wins", "later", "queen", "pot"],
  ["suit", "role", "wins", "later", "outBelow", "outAbove"],
  ["suit", "wins", "later", "out", "voids", "queen"],
  ["suit", "wins", "length", "lowGap", "secondGap", "heldBelow", "heldAbove"],
  ["suit", "wins", "moon", "rival", "pot", "heldAbove"],
  ["suit", "wins", "exits", "stage", "pot"],
  ["suit", "role", "wins", "queen", "guards", "highSpade"],
  ["suit", "wins", "losers", "stage", "heldAbove"],
  ["suit", "wins", "outAbove", "heldAbove", "moon", "length"],
  ["suit", "wins", "out", "outBelow", "heldBelow", "length"],
  ["suit", "role", "wins", "later", "seats", "jack"],
];

const DISCARD: Trait[][] = [
  ["suit", "role", "outBelow", "outAbove"],
  ["suit", "role", "length", "out", "heldAbove", "queen"],
  ["suit", "length", "lowGap", "secondGap", "heldAbove", "outBelow"],
  ["suit", "role", "queen", "guards", "highSpade", "heldAbove"],
  ["suit", "role", "moon", "rival", "heldAbove"],
  ["suit", "role", "moon", "outAbove", "heldAbove", "heldBelow"],
  ["suit", "role", "outBelow", "stage", "exits"],
  ["suit", "length", "tops", "seconds", "heldAbove", "out"],
  ["suit", "role", "losers", "stage", "seats"],
];

export interface Style {
  readonly pass: Features;
  readonly lead: Features;
  readonly follow: Features;
  readonly discard: Features;
}

const styleFrom = (family: number): Style => ({
  pass: new Features(family, PASS),
  lead: new Features(family + 1, LEAD),
  follow: new Features(family + 2, FOLLOW),
  discard: new Features(family + 3, DISCARD),
});

/** The two ways to play a hand: keeping out of trouble, and shooting the moon. */
export const DODGING = styleFrom(0);
export const SHOOTING = styleFrom(4);

/** Summed over the four suits, these give the log odds of shooting rather than dodging. */
export const AMBITION = new Features(8, [
  ["suit", "length", "out", "tops", "seconds"],
  ["suit", "length", "lowGap", "tops", "moon"],
  ["suit", "losers", "stage", "moon"],
  ["suit", "tops", "queen", "highSpade", "seats"],
]);
