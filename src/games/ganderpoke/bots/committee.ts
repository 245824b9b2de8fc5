import { HIDDEN, Network, OUTPUT_AT } from "./network.ts";
import thousandths from "./weights.json" with { type: "json" };

/**
 * In training the opponent sometimes moves at random, which leaves a network too hopeful and too
 * unsure. These correct its log odds. They are a logistic regression on rounds between experts.
 */
const HIGH = { rowAt: OUTPUT_AT, slope: 1.2, shift: -0.75 };
const LOW = { rowAt: OUTPUT_AT + HIDDEN + 1, slope: 1.3, shift: 0 };

function calibrated(trained: readonly number[]): Network {
  const weights = Float32Array.from(trained, (weight) => weight / 1000);
  for (const { rowAt, slope, shift } of [HIGH, LOW]) {
    for (let at = rowAt; at <= rowAt + HIDDEN; at++) weights[at]! *= slope;
    weights[rowAt + HIDDEN]! += shift;
  }
  return new Network(weights);
}

export const COMMITTEE: readonly Network[] = thousandths.map(calibrated);
