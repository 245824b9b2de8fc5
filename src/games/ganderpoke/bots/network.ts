import { CLUES, FACTS, type Features, SIDE, SPREADS, STAKES } from "./features.ts";

/** The chances of winning the high and the low. A tie counts as half. */
export interface Chances {
  readonly high: number;
  readonly low: number;
}

/** Each detector gives every target of one side a score, and reports a soft maximum of the scores. */
export const DETECTORS = 10;
export const POOLS = 2 * DETECTORS;
/** This and `HIDDEN` must be multiples of four. */
export const INPUTS = POOLS + FACTS;
export const HIDDEN = 32;
/** What a detector reports if its side has no target. */
const EMPTY_POOL = 0.001;
export const DETECTOR_SCALE = 0.3;

/** Where each block starts in the list of weights. A neuron's row ends with its bias. */
export const STAKE_AT = SPREADS.length * DETECTORS;
export const CLUE_AT = STAKE_AT + STAKES * DETECTORS;
export const HIDDEN_AT = CLUE_AT + CLUES * DETECTORS;
export const OUTPUT_AT = HIDDEN_AT + HIDDEN * (INPUTS + 1);
export const WEIGHTS = OUTPUT_AT + 2 * (HIDDEN + 1);

export const logistic = (x: number): number => 1 / (1 + Math.exp(-x));

/** Estimates the chances in a standing. The layers' last values stay readable, for training. */
export class Network {
  readonly weights: Float32Array;
  /** The exponentials of the detectors' weights, so that a soft maximum is a sum of products. */
  readonly odds = new Float64Array(HIDDEN_AT);
  readonly pooled = new Float64Array(POOLS);
  readonly inputs = new Float64Array(INPUTS);
  readonly hidden = new Float64Array(HIDDEN);

  constructor(weights: Float32Array) {
    this.weights = weights;
    this.refreshOdds();
  }

  refreshOdds(): void {
    for (let index = 0; index < HIDDEN_AT; index++)
      this.odds[index] = Math.exp(this.weights[index]!);
  }

  chances({ targets, facts }: Features): Chances {
    const { odds, pooled, inputs, hidden } = this;
    pooled.fill(EMPTY_POOL);
    for (let at = 0; at < targets.length; at += 3) {
      const pool = SIDE[targets[at]!]! * DETECTORS;
      const spread = targets[at]! * DETECTORS;
      const stake = STAKE_AT + targets[at + 1]! * DETECTORS;
      const clue = CLUE_AT + targets[at + 2]! * DETECTORS;
      for (let unit = 0; unit < DETECTORS; unit++)
        pooled[pool + unit]! += odds[spread + unit]! * odds[stake + unit]! * odds[clue + unit]!;
    }
    for (let pool = 0; pool < POOLS; pool++)
      inputs[pool] = DETECTOR_SCALE * Math.log(pooled[pool]!);
    for (let fact = 0; fact < FACTS; fact++) inputs[POOLS + fact] = facts[fact]!;
    for (let neuron = 0; neuron < HIDDEN; neuron++) {
      hidden[neuron] = Math.max(0, this.#dot(inputs, HIDDEN_AT + neuron * (INPUTS + 1)));
    }
    return {
      high: logistic(this.#dot(hidden, OUTPUT_AT)),
      low: logistic(this.#dot(hidden, OUTPUT_AT + HIDDEN + 1)),
    };
  }

  /** A neuron's sum. It adds four values at a time, which is about twice as fast as one. */
  #dot(values: Float64Array, rowAt: number): number {
    const { weights } = this;
    let sum = weights[rowAt + values.length]!;
    for (let index = 0, at = rowAt; index < values.length; index += 4, at += 4) {
      sum +=
        values[index]! * weights[at]! +
        values[index + 1]! * weights[at + 1]! +
        (values[index + 2]! * weights[at + 2]! + values[index + 3]! * weights[at + 3]!);
    }
    return sum;
  }
}
