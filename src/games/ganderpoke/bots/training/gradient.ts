import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import type { Random } from "../../../../../machines/cards/random.ts";
import {
  BURIED,
  FACE_UP,
  type Features,
  heightOfStake,
  MINE,
  SIDE,
  SPREADS,
  STAKES,
  THEIRS,
  UNSEEN,
} from "../features.ts";
import {
  type Chances,
  CLUE_AT,
  DETECTOR_SCALE,
  DETECTORS,
  HIDDEN,
  HIDDEN_AT,
  INPUTS,
  type Network,
  OUTPUT_AT,
  POOLS,
  STAKE_AT,
  WEIGHTS,
} from "../network.ts";
import { HEIGHTS } from "../targets.ts";

export interface Example {
  readonly features: Features;
  readonly answer: Chances;
}

/** Each side's detectors start out drawn to the high targets that are near that side's hand. */
export function firstWeights(random: Random): Float32Array {
  const between = (low: number, high: number): number =>
    low + (high - low) * uniformFloat64(random);
  const costsFor = (owner: number, rival: number): number[] => {
    const costs: number[] = [];
    costs[owner] = 0;
    costs[rival] = between(2.5, 4);
    costs[UNSEEN] = owner === MINE ? between(1, 2.5) : between(0.2, 1.2);
    costs[FACE_UP] = between(0.7, 2);
    costs[BURIED] = costs[FACE_UP]! + 0.3;
    return costs;
  };
  const weights = Float32Array.from({ length: WEIGHTS }, () => between(-0.15, 0.15));
  weights.fill(0, CLUE_AT, HIDDEN_AT);
  for (let unit = 0; unit < DETECTORS; unit++) {
    const costs = [costsFor(THEIRS, MINE), costsFor(MINE, THEIRS)];
    SPREADS.forEach((counts, spread) => {
      weights[spread * DETECTORS + unit] = counts.reduce(
        (sum, count, place) => sum - count * costs[SIDE[spread]!]![place]!,
        1,
      );
    });
    const slope = between(0.5, 4) / HEIGHTS;
    for (let stake = 0; stake < STAKES; stake++) {
      weights[STAKE_AT + stake * DETECTORS + unit] = slope * (heightOfStake(stake) - HEIGHTS / 2);
    }
  }
  return weights;
}

/** The slope of the examples' summed cross-entropy along each weight. */
export function gradientOf(network: Network, examples: readonly Example[]): Float64Array {
  const { weights, odds, pooled, inputs, hidden } = network;
  const gradient = new Float64Array(WEIGHTS);
  const blame = new Float64Array(POOLS);
  const [highAt, lowAt] = [OUTPUT_AT, OUTPUT_AT + HIDDEN + 1];
  for (const { features, answer } of examples) {
    const guess = network.chances(features);
    const [highError, lowError] = [guess.high - answer.high, guess.low - answer.low];
    gradient[highAt + HIDDEN]! += highError;
    gradient[lowAt + HIDDEN]! += lowError;
    blame.fill(0);
    for (let neuron = 0; neuron < HIDDEN; neuron++) {
      if (hidden[neuron] === 0) continue;
      gradient[highAt + neuron]! += highError * hidden[neuron]!;
      gradient[lowAt + neuron]! += lowError * hidden[neuron]!;
      const error = highError * weights[highAt + neuron]! + lowError * weights[lowAt + neuron]!;
      const rowAt = HIDDEN_AT + neuron * (INPUTS + 1);
      gradient[rowAt + INPUTS]! += error;
      for (let input = 0; input < INPUTS; input++)
        gradient[rowAt + input]! += error * inputs[input]!;
      for (let pool = 0; pool < POOLS; pool++) blame[pool]! += error * weights[rowAt + pool]!;
    }
    for (let pool = 0; pool < POOLS; pool++) blame[pool]! *= DETECTOR_SCALE / pooled[pool]!;
    const { targets } = features;
    for (let at = 0; at < targets.length; at += 3) {
      const pool = SIDE[targets[at]!]! * DETECTORS;
      const spread = targets[at]! * DETECTORS;
      const stake = STAKE_AT + targets[at + 1]! * DETECTORS;
      const clue = CLUE_AT + targets[at + 2]! * DETECTORS;
      for (let unit = 0; unit < DETECTORS; unit++) {
        const share =
          blame[pool + unit]! * odds[spread + unit]! * odds[stake + unit]! * odds[clue + unit]!;
        gradient[spread + unit]! += share;
        gradient[stake + unit]! += share;
        gradient[clue + unit]! += share;
      }
    }
  }
  return gradient;
}
