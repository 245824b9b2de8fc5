import { writeFileSync } from "node:fs";
import { toBytes, train } from "./training.ts";

const HANDS = 8_000_000;
const WEIGHTS_FILE = new URL("../policy/weights.json", import.meta.url);

for (const { hands, moons, weights } of train(HANDS)) {
  process.stderr.write(`${hands} of ${HANDS} hands, ${(100 * moons).toFixed(1)}% of them moons\n`);
  if (hands < HANDS) continue;
  writeFileSync(WEIGHTS_FILE, `"${Buffer.from(toBytes(weights).buffer).toString("base64")}"\n`);
}
