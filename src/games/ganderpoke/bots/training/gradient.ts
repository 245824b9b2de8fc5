import { sort, sum } from "d3-array";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import type { Random } from "../../../../../machines/cards/random.ts";
import { type Features, SPREADS, STAGES, TRAITS, UNSEEN } from "../features.ts";
import {
  type Chances,
  CLUE_AT,
  DOUBT,
  HIDDEN,
  HIDDEN_AT,
  INPUTS,
  JUDGES,
  LOG_SCALE,
  type Network,
  OUTLOOK_AT,
  OUTPUT_AT,
  WEIGHTS,
} from "../network.ts";

export interface Exercise {
  readonly features: Features;
  readonly answer: Chances;
}

/** Each judge starts with its own rough price, in log odds, for a card that is not yet in the hand. */
export function firstWeights(random: Random): Float32Array {
  const between = (low: number, high: number): number =>
    low + (high - low) * uniformFloat64(random);
  const weights = Float32Array.from({ length: WEIGHTS }, () => between(-0.15, 0.15));
  weights.fill(0, 0, HIDDEN_AT);
  for (let judge = 0; judge < JUDGES; judge++) {
    const [theirFetch, ownFetch] = [between(2, 6), between(2, 6)];
    // By side, and then in the order of `PLACES`.
    const prices = [
      [0.5, 6, theirFetch, 0, theirFetch + 1],
      [4, 0, ownFetch, 6, ownFetch],
    ];
    const surety = between(3, 6);
    for (const [spread, { kind, counts, side, family }] of SPREADS.entries()) {
      const cards = sort(counts.flatMap((count, place) => Array(count).fill(prices[side]![place])));
      const needed = kind === "triplet" ? cards.slice(0, -1) : cards;
      weights[spread * JUDGES + judge] = Math.max(-8, surety - sum(needed));
      // Early in a round, an unseen card is less likely to be the opponent's.
      for (let stage = 0; stage < STAGES; stage++) {
        weights[OUTLOOK_AT + (family * STAGES + stage) * JUDGES + judge] =
          (side ? 0.1 : -0.15) * stage * counts[UNSEEN]!;
      }
    }
  }
  return weights;
}

/** The slope of the exercises' summed cross-entropy along each weight. */
export function gradientOf(network: Network, exercises: readonly Exercise[]): Float64Array {
  const { weights, inputs, hidden } = network;
  const gradient = new Float64Array(WEIGHTS);
  const blame = new Float64Array(2 * JUDGES);
  const [highAt, lowAt] = [OUTPUT_AT, OUTPUT_AT + HIDDEN + 1];
  for (const { features, answer } of exercises) {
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
      const firstAt = HIDDEN_AT + neuron;
      for (let input = 0; input < INPUTS; input++)
        gradient[firstAt + input * HIDDEN]! += error * inputs[input]!;
      for (let input = 0; input < blame.length; input++)
        blame[input]! += error * weights[firstAt + input * HIDDEN]!;
    }
    blameJudges(network, features, blame, gradient);
  }
  return gradient;
}

/** Adds the slopes of the judges' weights. `blame` starts as the slopes of the judges' inputs. */
function blameJudges(
  { odds, highest, below }: Network,
  { traits }: Features,
  blame: Float64Array,
  gradient: Float64Array,
): void {
  for (let judge = 0; judge < JUDGES; judge++) {
    const total = highest[judge]! + highest[JUDGES + judge]!;
    const share = highest[JUDGES + judge]! / total;
    const slope =
      2 * blame[judge]! +
      LOG_SCALE * blame[JUDGES + judge]! * (1 / (share + DOUBT) + 1 / (1 - share + DOUBT));
    blame[judge] = (-slope * share) / total;
    blame[JUDGES + judge] = (slope * (1 - share)) / total;
  }
  // From here it holds the slopes of `highest`, as that stood at each height on the way down.
  const passedDown = new Float64Array(JUDGES);
  for (let at = traits.length - TRAITS; at >= 0; at -= TRAITS) {
    const height = traits[at]!;
    const side = SPREADS[traits[at + 1]!]!.side * JUDGES;
    const spread = traits[at + 1]! * JUDGES;
    const outlook = OUTLOOK_AT + traits[at + 2]! * JUDGES;
    const clue = CLUE_AT + traits[at + 3]! * JUDGES;
    for (let judge = 0; judge < JUDGES; judge++) {
      const ofBelow =
        blame[side + judge]! * odds[spread + judge]! * odds[outlook + judge]! * odds[clue + judge]!;
      const slope = ofBelow * below[height * JUDGES + judge]!;
      gradient[spread + judge]! += slope;
      gradient[outlook + judge]! += slope;
      gradient[clue + judge]! += slope;
      passedDown[judge]! += ofBelow;
    }
    if (at > 0 && traits[at - TRAITS] === height) continue;
    for (let judge = 0; judge < JUDGES; judge++) {
      blame[judge]! += passedDown[judge]!;
      blame[JUDGES + judge]! += passedDown[judge]!;
      passedDown[judge] = 0;
    }
  }
}
