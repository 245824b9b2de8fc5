import { randomFrom } from "../../../../../machines/cards/random.ts";
import { DEFAULT_RULES } from "../../../../../machines/hearts/rules/options.ts";
import { Table } from "../table.ts";
import { Learner } from "./learner.ts";
import { SelfPlay } from "./self-play.ts";

const SEED = [0x4861_7274, 0x7353_656c, 0x6650_6c61, 0x7931_3233];
const STAGES = 100;
const DRILL_STAGES = 10;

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

export interface Progress {
  readonly hands: number;
  /** The share of the latest stage's hands that ended in a moon. */
  readonly moons: number;
  readonly weights: Float32Array;
}

/** Learns the policy from nothing by self-play. The same number of hands gives the same weights. */
export function* train(hands: number): Generator<Progress> {
  const learner = new Learner();
  const selfPlay = new SelfPlay(learner, randomFrom(SEED));
  const stageHands = Math.ceil(hands / STAGES);
  for (let stage = 0; stage < STAGES; stage++) {
    const left = 1 - stage / STAGES;
    learner.rate = 0.25 * Math.min(1, 0.1 + 2 * left);
    learner.curiosity = 0.1 * (1 + 2 * left);
    selfPlay.drill = stage < DRILL_STAGES;
    selfPlay.moonBonus = selfPlay.drill ? 40 : 10 * left;
    let moons = 0;
    for (let hand = 0; hand < stageHands; hand++) {
      if (selfPlay.playHand(TABLES[hand % TABLES.length]!)) moons++;
    }
    yield { hands: (stage + 1) * stageHands, moons: moons / stageHands, weights: learner.weights };
  }
}

export const toBytes = (weights: Float32Array): Int8Array =>
  Int8Array.from(weights, (weight) => Math.max(-127, Math.min(127, Math.round(weight))));
