// What runner.js bundles: the tests of `npm run test:generated`, without Vitest's runner.
import { loadGame } from "../../src/games/load.ts";
import { loadHints } from "../../src/scenarios/index.ts";
import { generatePaths, randomWalk } from "../../src/statecharts/paths/generate.ts";
import { runPath } from "../../src/statecharts/paths/run.ts";
import { loadExpectations, MODELLED_GAMES } from "../model/checked-match.ts";
import { harnessFor, USUAL_WALKS } from "../model/harness.ts";

export { MODELLED_GAMES };

export async function pathsOf(id) {
  const [{ machine }, hints] = await Promise.all([loadGame(id), loadHints(id)]);
  const { count, seed, length } = USUAL_WALKS;
  const walks = Array.from({ length: count }, (_walk, index) =>
    randomWalk(machine, hints, { seed: seed + index, length }),
  );
  return [...generatePaths(machine, hints), ...walks];
}

/** Throws the first failure, and moves its path to the front, since it is likely to catch the next mutant too. */
export async function runAll(id, paths, onPath) {
  const harness = harnessFor(await loadGame(id), await loadHints(id), await loadExpectations(id));
  for (const [index, path] of paths.entries()) {
    onPath();
    await runPath(path, harness).catch((error) => {
      paths.unshift(...paths.splice(index, 1));
      throw error;
    });
  }
}
