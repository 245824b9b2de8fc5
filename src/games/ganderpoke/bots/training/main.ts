import { writeFileSync } from "node:fs";
import { train } from "./train.ts";

const SEED = [0x1f3a5c77, 0x2b9d4e61, 0x6c8e1d35, 0x47a2f9b3];
const ROUNDS = 250_000;

const networks = train(SEED, ROUNDS, (round) => {
  if (round % 1000 === 0) process.stdout.write(`${round} of ${ROUNDS} rounds\n`);
});
const thousandths = networks.map(({ weights }) =>
  Array.from(weights, (weight) => Math.round(weight * 1000)),
);
writeFileSync(new URL("../weights.json", import.meta.url), JSON.stringify(thousandths));
