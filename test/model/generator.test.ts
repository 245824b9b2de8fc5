import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { createActor, createMachine } from "xstate";
import { game } from "../../machines/ganderpoke/game.ts";
import { game as hearts } from "../../machines/hearts/game.ts";
import { readRecord } from "../../machines/record/read.ts";
import { replay } from "../../machines/record/replay.ts";
import { hints } from "../../src/games/ganderpoke/path-hints.ts";
import { gameGuide } from "../../src/scenarios/game-guide.ts";
import {
  generatePaths,
  MACHINE_IDS,
  measurePaths,
  microstepsOf,
  missedIn,
  outlineOf,
} from "../../src/scenarios/index.ts";
import { scratchFolder } from "../support/cli.ts";
import { CheckedMatch } from "./checked-match.ts";
import { expectations } from "./ganderpoke/expectations.ts";
import { leaveRecord } from "./scenes.ts";

const paths = generatePaths(gameGuide(game, hints));

/** Ganderpoke with more states beside `gameOver`, and more transitions from it. */
function amended(states, on) {
  const { config, implementations } = game.machine;
  const gameOver = { ...config.states.gameOver, on: { ...config.states.gameOver.on, ...on } };
  const machine = createMachine(
    { ...config, states: { ...config.states, gameOver, ...states } },
    { ...implementations, guards: { ...implementations.guards, never: () => false } },
  );
  const guide = gameGuide({ ...game, machine }, hints);
  const found = generatePaths(guide);
  return { machine, paths: found, missed: missedIn(measurePaths(guide, found)) };
}

test("every machine in machines/ is listed", () => {
  const files = readdirSync("machines", { recursive: true });
  const folders = files.flatMap((file) => /^(\w+)[/\\]machine\.ts$/.exec(file)?.[1] ?? []);
  expect(MACHINE_IDS.toSorted()).toEqual(folders.sort());
});

test("a dead state and a dead transition are named", () => {
  const { missed } = amended({ orphan: {} }, { GLOAT: { guard: "never", target: "startGame" } });
  expect(missed).toEqual(["orphan", "gameOver GLOAT [never]", "[never] true"]);
});

test("a new state gets a path without one being written, and fails until it has an assertion", () => {
  const changed = amended({ credits: { on: { BACK: "startGame" } } }, { CREDITS: "credits" });
  expect(changed.missed).toEqual([]);

  const { input, steps } = changed.paths.find((path) =>
    path.steps.some(({ covers }) => covers.includes("credits")),
  );
  const { after } = steps.find(({ covers }) => covers.includes("credits"));
  expect(() => new CheckedMatch(game, expectations, input).checkState(after)).toThrow(
    "The state credits has no assertion",
  );
});

test("coverage comes from replaying the events, whatever a path says of itself", () => {
  const guide = gameGuide(game, hints);
  const cut = paths.map((path) => ({
    ...path,
    steps: path.steps.map((step) =>
      step.event.type === "ACCEPT_DRAW" ? { ...step, event: { type: "START" } } : step,
    ),
  }));
  expect(missedIn(measurePaths(guide, cut))).toContain("finishedRound.draw ACCEPT_DRAW");
});

test("generation is deterministic", () => {
  const outline = (list) => list.map(({ steps }) => steps.map((step) => [step.event, step.covers]));
  expect(outline(generatePaths(gameGuide(game, hints)))).toEqual(outline(paths));
});

test("a game with no hints is explored through the contract alone", () => {
  const guide = gameGuide(hearts, {});
  expect(measurePaths(guide, generatePaths(guide)).states.missed).not.toContain(
    "scoreHand.handOver",
  );
});

test("a failure leaves a record that replays to the failing move", () => {
  const steps = paths[0].steps.slice(0, 12);
  const folder = scratchFolder();
  const file = join(folder, "ganderpoke-a-failure.json");
  expect(leaveRecord(new Error("Oops"), game, steps, "A failure", folder).message).toContain(file);
  expect(game.view(replay(game, readRecord(readFileSync(file))), "all")).toEqual(
    game.view(steps.at(-1).after, "all"),
  );
});

describe("the outline", () => {
  const machine = createMachine(
    {
      initial: "a",
      states: {
        a: {
          after: { 50: "b" },
          on: { GO: [{ guard: "no", target: "b" }, { target: "b" }, { target: "c" }] },
        },
        b: {
          always: [
            { guard: "no", target: "a" },
            { guard: "yes", target: "c" },
          ],
        },
        c: { on: { GO: { meta: { refusal: "tired" } } } },
      },
    },
    { guards: { yes: () => true, no: () => false } },
  );

  test("gives delayed, eventless, refusing and twin transitions each an id", () => {
    const { transitions } = outlineOf(machine);
    expect(transitions.map(({ id }) => id)).toEqual([
      "a GO [no]",
      "a GO",
      "a GO #2",
      "a after 50",
      "b always [no]",
      "b always [yes]",
      "c GO",
    ]);
    expect(transitions.at(-1)).toMatchObject({ refusal: "tired", targets: [] });
  });

  test("microsteps show the states passed through, and each guard's answer", () => {
    const start = createActor(machine).getSnapshot();
    expect(microstepsOf(start, { type: "GO" })).toMatchObject([
      { transitions: ["a GO"], states: ["b"], answers: [{ guard: "no", passed: false }] },
      {
        transitions: ["b always [yes]"],
        states: ["c"],
        answers: [
          { guard: "no", passed: false },
          { guard: "yes", passed: true },
        ],
      },
    ]);
  });
});
