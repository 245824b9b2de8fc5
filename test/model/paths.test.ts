import { describe, expect, test } from "vitest";
import { loadGame } from "../../src/games/load.ts";
import { loadHints, loadOwnHints } from "../../src/scenarios/index.ts";
import { citationFaults } from "../../src/scenarios/requirements.ts";
import { scenariosOf } from "../../src/scenarios/scenarios.ts";
import { outlineOf } from "../../src/statecharts/outline/outline.ts";
import { problemsOf } from "../../src/statecharts/paths/problems.ts";
import { testPaths } from "../../src/statecharts/paths/vitest.ts";
import { GAMES, loadExpectations, MODELLED_GAMES } from "./checked-match.ts";
import { harnessFor, USUAL_WALKS } from "./harness.ts";
import { leaveRecord } from "./leave-record.ts";

const walks = {
  count: Number(process.env.WALKS ?? USUAL_WALKS.count),
  seed: Number(process.env.SEED ?? USUAL_WALKS.seed),
  length: Number(process.env.LENGTH ?? USUAL_WALKS.length),
};

test.each(GAMES)("the chart of %s has no problems", async (id) => {
  expect(problemsOf((await loadGame(id)).machine)).toEqual([]);
});

describe.each(MODELLED_GAMES)("%s", async (id) => {
  const game = await loadGame(id);
  const [hints, own, expectations] = await Promise.all([
    loadHints(id),
    loadOwnHints(game),
    loadExpectations(id),
  ]);

  const { paths, coverage } = testPaths(game.machine, {
    ...harnessFor(game, hints, expectations),
    stop: (match, failure) => failure && leaveRecord(failure, game, match.steps, match.title),
    hints,
    walks,
    timeout: 60_000 + 10 * walks.length,
  });

  test("every guard is seen both true and false", () => {
    expect(coverage.guards.missed).toEqual([]);
  });

  test("every state has an assertion, and every assertion a state", () => {
    const leaves = outlineOf(game.machine).states.filter(({ node }) => node.type !== "compound");
    expect(Object.keys(expectations.states).sort()).toEqual(leaves.map((leaf) => leaf.id).sort());
  });

  test("every requirement is cited by a scenario", () => {
    const scenarios = scenariosOf(game, own, paths);
    expect(citationFaults(game.machine, own.requirements ?? {}, scenarios)).toEqual([]);
  });
});
