import { pickOne, randomFrom, type Seed } from "../../../../../machines/cards/random.ts";
import type { Network } from "../network.ts";
import { Learner, type Lesson } from "./learner.ts";
import { playRound } from "./self-play.ts";

const COMMITTEE = 4;
const LESSONS_KEPT = 60_000;
const BATCH = 128;
const [FIRST_RATE, LAST_RATE] = [0.006, 0.0001];

/** Trains the committee by self-play alone. The same seed and rounds give the same weights. */
export function train(seed: Seed, rounds: number, onRound?: (round: number) => void): Network[] {
  const random = randomFrom(seed);
  const learners = Array.from({ length: COMMITTEE }, () => new Learner(random));
  const networks = learners.map(({ network }) => network);
  const lessons: Lesson[] = [];
  let taught = 0;

  for (let round = 1; round <= rounds; round++) {
    const players = [pickOne(networks, random), pickOne(networks, random)];
    for (const lesson of playRound(players, random)) lessons[taught++ % LESSONS_KEPT] = lesson;
    const rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * (round / rounds);
    // Each studies its own sample, so that their errors differ.
    for (const learner of learners)
      learner.study(
        Array.from({ length: BATCH }, () => pickOne(lessons, random)),
        rate,
      );

    onRound?.(round);
  }
  return networks;
}
