import { expect, test } from "vitest";
import { COMMITTEE } from "../../src/games/ganderpoke/bots/committee.ts";
import { HIDDEN, Network, OUTPUT_AT } from "../../src/games/ganderpoke/bots/network.ts";
import { calibrate } from "../../src/games/ganderpoke/bots/training/calibrate.ts";
import { firstWeights, gradientOf } from "../../src/games/ganderpoke/bots/training/gradient.ts";
import { practise } from "../../src/games/ganderpoke/bots/training/self-play.ts";
import { train } from "../../src/games/ganderpoke/bots/training/train.ts";
import { seeded } from "../support/ganderpoke-bots.ts";

test("training repeats from a seed", () => {
  const weightsFrom = (seed: number) => train([seed, 2, 3, 4], 2)[0]!.weights;
  expect(weightsFrom(1)).toEqual(weightsFrom(1));
  expect(weightsFrom(2)).not.toEqual(weightsFrom(1));
});

test("calibration finds the optimism of networks that are made too hopeful", () => {
  const hopeful = COMMITTEE.map(
    ({ weights }) =>
      new Network(weights.with(OUTPUT_AT + HIDDEN, weights[OUTPUT_AT + HIDDEN]! + 2)),
  );
  expect(calibrate(hopeful, [1, 2, 3, 4], 8).optimism).toBe(0.5);
  expect(calibrate(COMMITTEE, [1, 2, 3, 4], 8).optimism).toBeLessThan(0.45);
});

test("the gradient is the slope of the cross-entropy", () => {
  const random = seeded(1);
  const network = new Network(firstWeights(random));
  const exercises = practise([network, network], random).slice(0, 5);
  const entropy = (truth: number, guess: number) =>
    -truth * Math.log(guess) - (1 - truth) * Math.log(1 - guess);
  function lossWith(index: number, nudge: number) {
    const nudged = new Network(network.weights.with(index, network.weights[index]! + nudge));
    return exercises.reduce((sum, { features, answer }) => {
      const guess = nudged.chances(features);
      return sum + entropy(answer.high, guess.high) + entropy(answer.low, guess.low);
    }, 0);
  }
  const gradient = gradientOf(network, exercises);
  const live = [...gradient.keys()].filter((index) => Math.abs(gradient[index]!) > 1e-4);
  expect(live.length).toBeGreaterThan(500);
  // A power of two, which a 32-bit weight takes with hardly any rounding.
  const nudge = 2 ** -14;
  for (const index of live.filter((_index, count) => count % 10 === 0)) {
    const slope = (lossWith(index, nudge) - lossWith(index, -nudge)) / (2 * nudge);
    expect(slope / gradient[index]!).toBeCloseTo(1, 1);
  }
});
