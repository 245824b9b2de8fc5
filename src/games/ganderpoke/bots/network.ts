import { FACTS, type Features, SPREADS, STAKES } from "./features.ts";

/** The chances of winning the high and the low. A tie counts as half. */
export interface Chances {
  readonly high: number;
  readonly low: number;
}

/** Each detector gives every target a score, and reports a soft maximum of the scores. */
export const DETECTORS = 12;
export const INPUTS = DETECTORS + FACTS;
export const HIDDEN = 24;
export const DETECTOR_SCALE = 0.3;

/** Where each block starts in the list of weights. A neuron's row ends with its bias. */
export const STAKE_AT = SPREADS.length * DETECTORS;
export const HIDDEN_AT = STAKE_AT + STAKES * DETECTORS;
export const OUTPUT_AT = HIDDEN_AT + HIDDEN * (INPUTS + 1);
export const WEIGHTS = OUTPUT_AT + 2 * (HIDDEN + 1);

export const logistic = (x: number): number => 1 / (1 + Math.exp(-x));

/** Estimates the chances in a standing. The layers' last values stay readable, for training. */
export class Network {
  readonly weights: Float64Array;
  /** The exponentials of the detectors' weights, so that a soft maximum is a sum of products. */
  readonly odds = new Float64Array(HIDDEN_AT);
  readonly pooled = new Float64Array(DETECTORS);
  readonly inputs = new Float64Array(INPUTS + 1).fill(1);
  readonly hidden = new Float64Array(HIDDEN + 1).fill(1);

  constructor(weights: ArrayLike<number>) {
    this.weights = Float64Array.from(weights);
    this.refreshOdds();
  }

  refreshOdds(): void {
    for (let index = 0; index < HIDDEN_AT; index++)
      this.odds[index] = Math.exp(this.weights[index]!);
  }

  chances({ spreads, stakes, facts }: Features): Chances {
    const { odds, pooled, inputs, hidden } = this;
    pooled.fill(0);
    for (let target = 0; target < spreads.length; target++) {
      const spread = spreads[target]! * DETECTORS;
      const stake = STAKE_AT + stakes[target]! * DETECTORS;
      for (let unit = 0; unit < DETECTORS; unit++)
        pooled[unit]! += odds[spread + unit]! * odds[stake + unit]!;
    }
    for (let unit = 0; unit < DETECTORS; unit++)
      inputs[unit] = DETECTOR_SCALE * Math.log(pooled[unit]!);
    for (let fact = 0; fact < FACTS; fact++) inputs[DETECTORS + fact] = facts[fact]!;
    for (let neuron = 0; neuron < HIDDEN; neuron++) {
      hidden[neuron] = Math.max(0, this.#dot(inputs, HIDDEN_AT + neuron * inputs.length));
    }
    return {
      high: logistic(this.#dot(hidden, OUTPUT_AT)),
      low: logistic(this.#dot(hidden, OUTPUT_AT + hidden.length)),
    };
  }

  #dot(values: Float64Array, rowAt: number): number {
    const { weights } = this;
    let sum = 0;
    for (let index = 0; index < values.length; index++)
      sum += values[index]! * weights[rowAt + index]!;
    return sum;
  }
}
