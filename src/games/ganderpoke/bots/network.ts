import { logistic } from "../../../bots/learner.ts";
import { CLUES, FACTS, type Features, OUTLOOKS, SPREADS, TRAITS } from "./features.ts";
import { HEIGHTS } from "./targets.ts";

/** The chances of winning the high and the low. A tie counts as half. */
export interface Chances {
  readonly high: number;
  readonly low: number;
}

/**
 * Each judge gives every target its odds of being made, and so finds each side's odds of making the
 * highest. They learn to stand for different futures, such as a swap for one side and two for the other.
 */
export const JUDGES = 16;
/** The last input is always 1, so its weights are the neurons' biases. */
export const INPUTS = 2 * JUDGES + FACTS + 1;
/** A multiple of four. */
export const HIDDEN = 40;
/** What each side's odds start from, against 1 for no target being made. */
const FIRST_ODDS = 0.05;
/** No judge is surer than this of one side. */
export const DOUBT = 0.004;
export const LOG_SCALE = 0.3;

/** Where each block starts in the list of weights. An output's row ends with its bias. */
export const OUTLOOK_AT = SPREADS.length * JUDGES;
export const CLUE_AT = OUTLOOK_AT + OUTLOOKS * JUDGES;
export const HIDDEN_AT = CLUE_AT + CLUES * JUDGES;
export const OUTPUT_AT = HIDDEN_AT + INPUTS * HIDDEN;
export const WEIGHTS = OUTPUT_AT + 2 * (HIDDEN + 1);

/** Estimates the chances in a standing. The layers' last values stay readable, for training. */
export class Network {
  readonly weights: Float32Array;
  /** The exponentials of the judges' weights, so that a target's odds are a product. */
  readonly odds = new Float64Array(HIDDEN_AT);
  /** Each judge's odds that the highest target made is the opponent's, and then that it is the seat's. */
  readonly highest = new Float64Array(2 * JUDGES);
  /** For each height and judge, the summed odds of all that can happen below that height. */
  readonly below = new Float64Array(HEIGHTS * JUDGES);
  readonly inputs = new Float64Array(INPUTS).fill(1);
  readonly hidden = new Float64Array(HIDDEN);

  constructor(weights: Float32Array) {
    this.weights = weights;
    this.refreshOdds();
  }

  refreshOdds(): void {
    for (let index = 0; index < HIDDEN_AT; index++)
      this.odds[index] = Math.exp(this.weights[index]!);
  }

  chances(features: Features): Chances {
    const { highest, inputs } = this;
    this.#judge(features);
    for (let judge = 0; judge < JUDGES; judge++) {
      const share = highest[JUDGES + judge]! / (highest[judge]! + highest[JUDGES + judge]!);
      inputs[judge] = 2 * share - 1;
      inputs[JUDGES + judge] = LOG_SCALE * Math.log((share + DOUBT) / (1 - share + DOUBT));
    }
    for (let fact = 0; fact < FACTS; fact++) inputs[2 * JUDGES + fact] = features.facts[fact]!;
    this.#think();
    return { high: this.#output(OUTPUT_AT), low: this.#output(OUTPUT_AT + HIDDEN + 1) };
  }

  /** Works up from the lowest target. One that is made is the highest so far, whatever is below it. */
  #judge({ traits }: Features): void {
    const { odds, highest, below } = this;
    highest.fill(FIRST_ODDS);
    for (let at = 0, row = -1; at < traits.length; at += TRAITS) {
      if (row !== traits[at]! * JUDGES) {
        row = traits[at]! * JUDGES;
        for (let judge = 0; judge < JUDGES; judge++)
          below[row + judge] = 1 + highest[judge]! + highest[JUDGES + judge]!;
      }
      const side = SPREADS[traits[at + 1]!]!.side * JUDGES;
      const spread = traits[at + 1]! * JUDGES;
      const outlook = OUTLOOK_AT + traits[at + 2]! * JUDGES;
      const clue = CLUE_AT + traits[at + 3]! * JUDGES;
      for (let judge = 0; judge < JUDGES; judge++) {
        highest[side + judge]! +=
          odds[spread + judge]! *
          odds[outlook + judge]! *
          odds[clue + judge]! *
          below[row + judge]!;
      }
    }
  }

  /** Sums four neurons at a time, which is about twice as fast as one. */
  #think(): void {
    const { weights, inputs, hidden } = this;
    for (let neuron = 0; neuron < HIDDEN; neuron += 4) {
      let [a, b, c, d] = [0, 0, 0, 0];
      for (let input = 0, at = HIDDEN_AT + neuron; input < INPUTS; input++, at += HIDDEN) {
        const value = inputs[input]!;
        a += value * weights[at]!;
        b += value * weights[at + 1]!;
        c += value * weights[at + 2]!;
        d += value * weights[at + 3]!;
      }
      hidden[neuron] = a > 0 ? a : 0;
      hidden[neuron + 1] = b > 0 ? b : 0;
      hidden[neuron + 2] = c > 0 ? c : 0;
      hidden[neuron + 3] = d > 0 ? d : 0;
    }
  }

  #output(rowAt: number): number {
    const { weights, hidden } = this;
    let sum = weights[rowAt + HIDDEN]!;
    for (let neuron = 0; neuron < HIDDEN; neuron++)
      sum += hidden[neuron]! * weights[rowAt + neuron]!;
    return logistic(sum);
  }
}
