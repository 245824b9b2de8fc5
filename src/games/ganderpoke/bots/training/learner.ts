import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import type { Random } from "../../../../../machines/cards/random.ts";
import {
  BURIED,
  FACE_UP,
  type Features,
  heightOfStake,
  MINE,
  SPREADS,
  STAKES,
  THEIRS,
  UNSEEN,
} from "../features.ts";
import {
  type Chances,
  DETECTOR_SCALE,
  DETECTORS,
  HIDDEN,
  HIDDEN_AT,
  INPUTS,
  Network,
  OUTPUT_AT,
  STAKE_AT,
  WEIGHTS,
} from "../network.ts";
import { HEIGHTS } from "../targets.ts";

export interface Lesson {
  readonly features: Features;
  readonly answer: Chances;
}

/** Half the detectors start out drawn to targets near the seat's hand, and half to the opponent's. */
function firstWeights(random: Random): number[] {
  const between = (low: number, high: number): number =>
    low + (high - low) * uniformFloat64(random);
  const weights = Array.from({ length: WEIGHTS }, () => between(-0.15, 0.15));
  for (let unit = 0; unit < DETECTORS; unit++) {
    const [owner, rival] = unit % 2 === 0 ? [MINE, THEIRS] : [THEIRS, MINE];
    const costs: number[] = [];
    costs[owner] = 0;
    costs[rival] = between(2.5, 4);
    costs[UNSEEN] = owner === MINE ? between(1, 2.5) : between(0.2, 1.2);
    costs[FACE_UP] = between(0.7, 2);
    costs[BURIED] = costs[FACE_UP]! + 0.3;
    SPREADS.forEach((counts, spread) => {
      weights[spread * DETECTORS + unit] = counts.reduce(
        (sum, count, place) => sum - count * costs[place]!,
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

const [MOMENTUM, MEMORY, EPSILON] = [0.9, 0.999, 1e-4];

/** Fits a network to lessons by back-propagating the cross-entropy, with Adam's step sizes. */
export class Learner {
  readonly network: Network;
  readonly #mean = new Float64Array(WEIGHTS);
  readonly #meanSquare = new Float64Array(WEIGHTS);
  #steps = 0;

  constructor(random: Random) {
    this.network = new Network(firstWeights(random));
  }

  study(lessons: readonly Lesson[], rate: number): void {
    const gradient = gradientOf(this.network, lessons);
    const [mean, meanSquare, { weights }] = [this.#mean, this.#meanSquare, this.network];
    this.#steps++;
    const step = (rate * Math.sqrt(1 - MEMORY ** this.#steps)) / (1 - MOMENTUM ** this.#steps);
    for (let index = 0; index < WEIGHTS; index++) {
      const slope = gradient[index]!;
      mean[index] = MOMENTUM * mean[index]! + (1 - MOMENTUM) * slope;
      meanSquare[index] = MEMORY * meanSquare[index]! + (1 - MEMORY) * slope * slope;
      weights[index]! -= (step * mean[index]!) / (Math.sqrt(meanSquare[index]!) + EPSILON);
    }
    this.network.refreshOdds();
  }
}

/** The slope of the summed cross-entropy along each weight. */
export function gradientOf(network: Network, lessons: readonly Lesson[]): Float64Array {
  const { weights, odds, pooled, inputs, hidden } = network;
  const gradient = new Float64Array(WEIGHTS);
  const blame = new Float64Array(DETECTORS);
  for (const { features, answer } of lessons) {
    const guess = network.chances(features);
    const [highError, lowError] = [guess.high - answer.high, guess.low - answer.low];
    blame.fill(0);
    for (let neuron = 0; neuron <= HIDDEN; neuron++) {
      const [highAt, lowAt] = [OUTPUT_AT + neuron, OUTPUT_AT + hidden.length + neuron];
      gradient[highAt]! += highError * hidden[neuron]!;
      gradient[lowAt]! += lowError * hidden[neuron]!;
      if (neuron === HIDDEN || hidden[neuron] === 0) continue;
      const error = highError * weights[highAt]! + lowError * weights[lowAt]!;
      const rowAt = HIDDEN_AT + neuron * inputs.length;
      for (let input = 0; input <= INPUTS; input++)
        gradient[rowAt + input]! += error * inputs[input]!;
      for (let unit = 0; unit < DETECTORS; unit++) blame[unit]! += error * weights[rowAt + unit]!;
    }
    for (let unit = 0; unit < DETECTORS; unit++) blame[unit]! *= DETECTOR_SCALE / pooled[unit]!;
    features.spreads.forEach((spread, target) => {
      const spreadAt = spread * DETECTORS;
      const stakeAt = STAKE_AT + features.stakes[target]! * DETECTORS;
      for (let unit = 0; unit < DETECTORS; unit++) {
        const share = blame[unit]! * odds[spreadAt + unit]! * odds[stakeAt + unit]!;
        gradient[spreadAt + unit]! += share;
        gradient[stakeAt + unit]! += share;
      }
    });
  }
  return gradient;
}
