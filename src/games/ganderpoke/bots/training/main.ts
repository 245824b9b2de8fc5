import { writeFileSync } from "node:fs";
import { COMMITTEE } from "../committee.ts";
import { calibrate } from "./calibrate.ts";
import { train } from "./train.ts";

const SEED = [0x1f3a5c77, 0x2b9d4e61, 0x6c8e1d35, 0x47a2f9b3];
const ROUNDS = 250_000;
const MATCHES = 3000;

function weightsInThousandths(): number[][] {
  const networks = train(SEED, ROUNDS, (round) => {
    if (round % 1000 === 0) process.stdout.write(`${round} of ${ROUNDS} rounds\n`);
  });
  return networks.map(({ weights }) => Array.from(weights, (weight) => Math.round(weight * 1000)));
}

const TRAININGS = new Map<string | undefined, () => unknown>([
  ["weights", weightsInThousandths],
  ["calibration", () => calibrate(COMMITTEE, SEED.toReversed(), MATCHES)],
]);

const name = process.argv[2];
const training = TRAININGS.get(name);
if (!training) throw new Error(`Say what to train: ${[...TRAININGS.keys()].join(", ")}`);
writeFileSync(new URL(`../${name}.json`, import.meta.url), JSON.stringify(training()));
