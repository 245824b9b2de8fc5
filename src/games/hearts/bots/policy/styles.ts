import { FeatureSet } from "./features.ts";
import { CHOOSING } from "./traits.ts";

type Trait = keyof (typeof CHOOSING)[0] | keyof (typeof CHOOSING)[1];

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
  readonly pass: FeatureSet;
  readonly lead: FeatureSet;
  readonly follow: FeatureSet;
  readonly discard: FeatureSet;
}

const styleFrom = (family: number): Style => ({
  pass: new FeatureSet(CHOOSING, family, PASS),
  lead: new FeatureSet(CHOOSING, family + 1, LEAD),
  follow: new FeatureSet(CHOOSING, family + 2, FOLLOW),
  discard: new FeatureSet(CHOOSING, family + 3, DISCARD),
});

/** The two ways to play a hand: keeping out of trouble, and shooting the moon. */
export const DODGING = styleFrom(0);
export const SHOOTING = styleFrom(4);

/** Summed over the four suits, these give the log odds of shooting rather than dodging. */
export const AMBITION = new FeatureSet(CHOOSING, 8, [
  ["suit", "length", "out", "tops", "seconds"],
  ["suit", "length", "lowGap", "tops", "moon"],
  ["suit", "losers", "stage", "moon"],
  ["suit", "tops", "queen", "highSpade", "seats"],
]);
