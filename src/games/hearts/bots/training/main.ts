import { writeFileSync } from "node:fs";
import { SEATS } from "../../../../../machines/hearts/rules/options.ts";
import { learnedPolicy } from "../policy/learned.ts";
import { toBytes, trainPolicy, trainReading, trainWinChance } from "./train.ts";

const inBase64 = (weights: Float32Array): string =>
  Buffer.from(toBytes(weights).buffer).toString("base64");

const policy = learnedPolicy(SEATS.usual);

const TRAININGS = new Map<string | undefined, () => unknown>([
  ["policy", () => inBase64(trainPolicy(8_000_000))],
  ["crowded-policy", () => inBase64(trainPolicy(8_000_000, true))],
  ["reading", () => inBase64(trainReading(300_000, policy))],
  [
    "win-chance",
    () => Array.from(trainWinChance(30_000, policy), (weight) => Number(weight.toFixed(3))),
  ],
]);

const name = process.argv[2];
const train = TRAININGS.get(name);
if (!train) throw new Error(`Say what to train: ${[...TRAININGS.keys()].join(", ")}`);
writeFileSync(new URL(`../weights/${name}.json`, import.meta.url), `${JSON.stringify(train())}\n`);
