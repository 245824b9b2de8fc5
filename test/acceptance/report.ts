// `npm run report`: plays every scenario in the browser, and writes reports/GAME.html with the results.
import { spawnSync } from "node:child_process";
import { mkdirSync, rmSync } from "node:fs";
import { GAME_IDS } from "../../src/games/load.ts";

const RESULTS = "reports/scenarios";

function run(...args: string[]) {
  const env = { ...process.env, RESULTS };
  if (spawnSync(process.execPath, args, { env, stdio: "inherit" }).status !== 0)
    process.exitCode = 1;
}

rmSync(RESULTS, { recursive: true, force: true });
mkdirSync(RESULTS, { recursive: true });
// The tests build the site and the command first. A failure goes into the report, and does not stop it.
run(
  "node_modules/vitest/vitest.mjs",
  "run",
  "--project",
  "built",
  "acceptance/scenarios",
  ...process.argv.slice(2),
);
for (const id of GAME_IDS.filter((each) => each === (process.env.GAME ?? each))) {
  run("dist/node/gander.js", "paths", id, "--html", `reports/${id}.html`, "--results", RESULTS);
}
