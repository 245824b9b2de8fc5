import { randomFrom } from "../../../../../machines/cards/random.ts";
import { DEFAULT_RULES } from "../../../../../machines/hearts/rules/options.ts";
import { Learner } from "../../../../bots/learner.ts";
import { WEIGHT_COUNT, WEIGHT_UNIT } from "../policy/features.ts";
import type { Policy } from "../policy/policy.ts";
import { Table } from "../table.ts";
import { FIRST_GUESS } from "../worth.ts";
import { learnFromMatch } from "./matches.ts";
import { readHand } from "./read-hands.ts";
import { SelfPlay } from "./self-play.ts";
import { Trainer } from "./trainer.ts";

const SEED = [0x4861_7274, 0x7353_656c, 0x6650_6c61, 0x7931_3233];
const STAGES = 100;
const DRILL_STAGES = 10;
const CAUTION = 10;

const COMMON = { ...DEFAULT_RULES, queenLeadsFreely: true };
const WITH_JACK = { ...DEFAULT_RULES, jackOfDiamonds: true };

/** The tables that take turns. Most seat four, as most games do. */
const TABLES = [
  ...Array.from({ length: 9 }, () => new Table(COMMON, 4)),
  ...Array.from({ length: 3 }, () => new Table(DEFAULT_RULES, 4)),
  new Table(WITH_JACK, 4),
  new Table(DEFAULT_RULES, 3),
  new Table(DEFAULT_RULES, 5),
  new Table({ ...WITH_JACK, queenBreaksHearts: false }, 6),
];

const CROWDED_TABLES = [5, 6].flatMap((seats) =>
  [DEFAULT_RULES, DEFAULT_RULES, DEFAULT_RULES, COMMON, WITH_JACK].map(
    (rules) => new Table(rules, seats),
  ),
);

/** The share of the full learning rate, which falls over the second half of a training. */
const easing = (left: number): number => Math.min(1, 0.1 + 2 * left);

/** Learns a policy from nothing by self-play. The same number of hands gives the same weights. */
export function trainPolicy(hands: number, isCrowded = false): Float32Array {
  // Short hands have fewer situations, and half the weights keep the download small.
  const [tables, weightCount] = isCrowded
    ? [CROWDED_TABLES, WEIGHT_COUNT / 2]
    : [TABLES, WEIGHT_COUNT];
  const trainer = new Trainer(weightCount);
  const selfPlay = new SelfPlay(trainer, randomFrom(SEED));
  for (let stage = 0; stage < STAGES; stage++) {
    const left = 1 - stage / STAGES;
    trainer.learner.rate = 0.25 * easing(left);
    trainer.curiosity = 0.1 * (1 + 2 * left);
    selfPlay.drill = stage < DRILL_STAGES;
    selfPlay.moonBonus = selfPlay.drill ? 40 : 10 * left;
    for (let hand = 0; hand < hands / STAGES; hand++)
      selfPlay.playHand(tables[hand % tables.length]!);
  }
  return trainer.learner.weights;
}

/** Learns to read hands that are played by a policy, more or less carefully. */
export function trainReading(hands: number, policy: Policy): Float32Array {
  const learner = new Learner(new Float32Array(WEIGHT_COUNT), CAUTION, WEIGHT_UNIT);
  const random = randomFrom(SEED);
  for (let hand = 0; hand < hands; hand++) {
    learner.rate = 0.04 * easing(1 - hand / hands);
    readHand(TABLES[hand % TABLES.length]!, policy, learner, random);
  }
  return learner.weights;
}

/** Fits the chance of winning a match to matches that are played by a policy. */
export function trainWinChance(matches: number, policy: Policy): Float32Array {
  const learner = new Learner(Float32Array.from(FIRST_GUESS), CAUTION);
  const random = randomFrom(SEED);
  for (let match = 0; match < matches; match++) {
    learner.rate = 0.2 * easing(1 - match / matches);
    learnFromMatch(policy, learner, random);
  }
  return learner.weights;
}

export const toBytes = (weights: Float32Array): Int8Array =>
  Int8Array.from(weights, (weight) => Math.max(-127, Math.min(127, Math.round(weight))));
