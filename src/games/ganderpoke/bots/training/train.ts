import { pickOne, randomFrom, type Seed } from "../../../../../machines/cards/random.ts";
import { Learner } from "../../../../bots/learner.ts";
import { Network } from "../network.ts";
import { firstWeights, gradientOf, type Exercise } from "./gradient.ts";
import { practise } from "./self-play.ts";

const COMMITTEE = 3;
const EXERCISES_KEPT = 40_000;
const BATCH = 160;
/** The networks study after every so many rounds. */
const ROUNDS_A_BATCH = 2;
const [RATE, CAUTION] = [0.2, 100];

/** Trains the committee by self-play alone. The same seed and rounds give the same weights. */
export function train(
  seed: Seed,
  rounds: number,
  onRound?: (round: number, networks: readonly Network[]) => void,
): Network[] {
  const random = randomFrom(seed);
  const learners = Array.from(
    { length: COMMITTEE },
    () => new Learner(firstWeights(random), CAUTION),
  );
  const networks = learners.map(({ weights }) => new Network(weights));
  const exercises: Exercise[] = [];
  let taught = 0;

  function study(learner: Learner, network: Network): void {
    // Each studies its own sample, so that their errors differ.
    const batch = Array.from({ length: BATCH }, () => pickOne(exercises, random));
    const gradient = gradientOf(network, batch);
    for (let index = 0; index < gradient.length; index++) learner.push(index, -gradient[index]!);
    network.refreshOdds();
  }

  for (let round = 1; round <= rounds; round++) {
    const players = [pickOne(networks, random), pickOne(networks, random)];
    for (const exercise of practise(players, random))
      exercises[taught++ % EXERCISES_KEPT] = exercise;
    for (const [member, learner] of learners.entries()) {
      learner.rate = RATE * Math.min(1, 0.05 + 2 * (1 - round / rounds));
      if (round % ROUNDS_A_BATCH === 0) study(learner, networks[member]!);
    }
    onRound?.(round, networks);
  }
  return networks;
}
