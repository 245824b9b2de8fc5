import type { Learner } from "../../../../bots/learner.ts";
import { type TraitWidths, maskOf } from "./traits.ts";

const INDEX_BITS = 17;
export const WEIGHT_COUNT = 2 ** INDEX_BITS;

/** Training keeps fractions. Play rounds them to bytes, which also fit the processor's cache. */
export type Weights = Float32Array | Int8Array;
/** The log odds that a weight of 1 stands for. */
export const WEIGHT_UNIT = 1 / 24;

/** There are `WEIGHT_COUNT` weights, or that many halved. */
const indexOf = (traits: number, situationHash: number, { length }: Weights): number =>
  ((Math.imul(traits, 0x9e37_79b1 | 0) ^ situationHash) >>> (32 - INDEX_BITS)) & (length - 1);

/**
 * A feature is a list of traits. Each combination of their values has a weight, found by hashing,
 * and an item's score is the sum of one weight from every feature.
 */
export class FeatureSet<Situation extends string = string, Item extends string = string> {
  readonly count: number;
  private readonly situationMasks: Int32Array;
  private readonly itemMasks: Int32Array;
  private readonly hashes: Int32Array;
  private readonly family: number;

  /** Each `family` has weights of its own. */
  constructor(
    [situation, item]: TraitWidths<Situation, Item>,
    family: number,
    features: readonly (readonly NoInfer<Situation | Item>[])[],
  ) {
    this.family = family;
    this.count = features.length;
    this.situationMasks = Int32Array.from(features, (traits) => maskOf(traits, situation));
    this.itemMasks = Int32Array.from(features, (traits) => maskOf(traits, item));
    this.hashes = new Int32Array(features.length);
  }

  /** Hashes the situation once, for all the items that are then scored. */
  enter(situation: number): void {
    const { hashes, situationMasks, count } = this;
    const salt = this.family << 5;
    for (let feature = 0; feature < count; feature++) {
      const mixed = Math.imul(situation & situationMasks[feature]!, 0x85eb_ca6b | 0);
      hashes[feature] = Math.imul((mixed ^ (mixed >>> 15)) + salt + feature, 0xc2b2_ae35 | 0);
    }
  }

  weightIndex(weights: Weights, feature: number, item: number): number {
    return indexOf(item & this.itemMasks[feature]!, this.hashes[feature]!, weights);
  }

  score(weights: Weights, item: number): number {
    const { hashes, itemMasks, count } = this;
    let sum = 0;
    for (let feature = 0; feature < count; feature++) {
      sum += weights[indexOf(item & itemMasks[feature]!, hashes[feature]!, weights)]!;
    }
    return sum * WEIGHT_UNIT;
  }

  /** Moves every weight in an item's score up a slope. */
  push(learner: Learner, item: number, slope: number): void {
    for (let feature = 0; feature < this.count; feature++)
      learner.push(this.weightIndex(learner.weights, feature, item), slope);
  }
}
