import { describe, expect, test } from "vitest";
import { loadGame } from "../../src/games/load.ts";
import {
  generatePaths,
  loadGuide,
  measurePaths,
  missedIn,
  outlineOf,
} from "../../src/scenarios/index.ts";
import { CheckedMatch, GAMES, loadExpectations } from "./checked-match.ts";
import { leaveRecord, testScenes } from "./scenes.ts";

describe.each(GAMES)("%s", async (id) => {
  const [game, guide, expectations] = await Promise.all([
    loadGame(id),
    loadGuide(id),
    loadExpectations(id),
  ]);
  const paths = generatePaths(guide);

  const probed = new Set();

  const everyEvent = ({ model, snapshot }) =>
    model.eventTypes.flatMap((type) => {
      const payloads = guide.payloads[type];
      if (!payloads) return { type };
      return model.isDealt || type === "BEGIN"
        ? payloads(snapshot).map((payload) => ({ type, ...payload }))
        : [];
    });

  test("the paths reach every state, transition and rare end, and every guard both ways", () => {
    expect(missedIn(measurePaths(guide, paths))).toEqual([]);
  });

  test("every state has an assertion, and every assertion a state", () => {
    const leaves = outlineOf(game.machine).states.filter(({ node }) => node.type !== "compound");
    expect(Object.keys(expectations.states).sort()).toEqual(leaves.map((leaf) => leaf.id).sort());
  });

  for (const path of paths) {
    describe(path.title, () => {
      const match = new CheckedMatch(game, expectations, path.input);
      testScenes(
        path,
        ({ event }) => {
          match.send(event);
          const state = JSON.stringify(match.snapshot.value);
          if (!probed.has(state)) match.probe(everyEvent(match));
          probed.add(state);
        },
        (error) => leaveRecord(error, game, match.steps, path.title),
      );
    });
  }
});
