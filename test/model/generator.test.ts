import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { expect, test } from "vitest";
import { createMachine } from "xstate";
import { game } from "../../machines/ganderpoke/game.ts";
import { game as hearts } from "../../machines/hearts/game.ts";
import { defineGame } from "../../machines/match/define-game.ts";
import { rule } from "../../machines/match/house-rules.ts";
import { readRecord } from "../../machines/record/read.ts";
import { replay } from "../../machines/record/replay.ts";
import { hints as own } from "../../src/games/ganderpoke/path-hints.ts";
import { hintsFor } from "../../src/scenarios/game-hints.ts";
import { houseRuleQuests } from "../../src/scenarios/house-rules.ts";
import { MACHINE_IDS } from "../../src/scenarios/index.ts";
import { citationFaults } from "../../src/scenarios/requirements.ts";
import { missedIn } from "../../src/statecharts/paths/coverage.ts";
import { runPath } from "../../src/statecharts/paths/run.ts";
import { surveyOf } from "../../src/statecharts/paths/survey.ts";
import { scratchFolder } from "../support/cli.ts";
import { expectations } from "./ganderpoke/expectations.ts";
import { harnessFor } from "./harness.ts";
import { leaveRecord } from "./leave-record.ts";

const { config, implementations } = game.machine;

/** Ganderpoke with a new last state, and perhaps some faulty guards. */
const amended = (guards = {}) => {
  const gameOver = {
    ...config.states.gameOver,
    on: { ...config.states.gameOver.on, CREDITS: "credits" },
  };
  const states = { ...config.states, gameOver, credits: { on: { BACK: "startGame" } } };
  const machine = createMachine({ ...config, states }, implementations).provide({ guards });
  const changed = { ...game, machine };
  const hints = { ...hintsFor(changed, own), thorough: false };
  return { ...surveyOf(machine, hints), harness: harnessFor(changed, hints, expectations) };
};

const { paths, coverage, harness } = amended();

test("every machine in machines/ is listed", () => {
  const files = readdirSync("machines", { recursive: true });
  const folders = files.flatMap((file) => /^(\w+)[/\\]machine\.ts$/.exec(file)?.[1] ?? []);
  // The guide runs only on a lesson that a screen brings, and has generated paths in its own test.
  expect([...MACHINE_IDS, "guide"].toSorted()).toEqual(folders.sort());
});

test("a new state gets a path without one being written, which fails until the model knows it", async () => {
  expect(missedIn(coverage)).toEqual([]);
  const path = paths.find(({ title }) => title === "credits BACK");
  await expect(runPath(path, harness)).rejects.toThrow(
    /sends CREDITS\nThe specification expects it to be refused/,
  );
});

test("a failure tells the step, the guard, what is specified, what happened and the way there", async () => {
  const faulty = amended({ areRoundsLeft: () => false });
  const path = faulty.paths.find(
    ({ steps }) => steps.length > 40 && steps[1].event.rules.rounds === 2,
  );
  const { message } = await runPath(path, faulty.harness).catch((error) => error);
  expect(message).toMatch(/^Step \d+ went wrong: Player 1 lays .* The round scores /);
  expect(message).toContain(
    "The specification expects “this is the last round” to be false.\nWhat happened: it is true.",
  );
  expect(message).toContain(
    "passed over finishedRound.checkRounds always [areRoundsLeft], whose guard was false",
  );
  expect(message).toContain("The path:\n  1. The players press start\n");
});

test("a game with no hints is explored through the contract alone", () => {
  const hints = hintsFor(hearts);
  const playouts = hints.playouts.filter(({ seeks }) => !seeks);
  const { states, transitions } = surveyOf(hearts.machine, {
    ...hints,
    playouts,
    thorough: false,
  }).coverage;
  expect(states.missed.filter((id) => id !== "scoreHand.moonShot")).toEqual([]);
  expect(transitions.missed.filter((id) => /CHOOSE|PASS/.test(id))).toEqual([]);
});

test("a new house rule is looked for with no new plumbing, even one whose values cannot be listed", () => {
  const entries = {
    motto: rule("Motto", v.string(), "none"),
    loud: rule("Loud", v.boolean(), false),
  };
  const quests = houseRuleQuests(defineGame({ ...game, rulesSchema: v.strictObject(entries) }), []);
  expect(quests.map(({ title }) => title).filter((title) => title.endsWith("result"))).toEqual([
    "House rule: “Motto” set to none changes the result",
    "House rule: “Loud” set to no changes the result",
    "House rule: “Loud” set to yes changes the result",
  ]);
});

test("a requirement that no scenario cites is a fault, and so is a reference to none", () => {
  const { "UC02 1a": _dropped, ...others } = own.requirements;
  const scenarios = [{ references: Object.keys(others) }];
  expect(citationFaults(game.machine, { ...others, "UC04 1": "Undo" }, scenarios)).toEqual([
    "No scenario cites UC04 1: Undo.",
    "playerTurn.pickFromSquare TAKE cites UC02 1a, which is no requirement.",
  ]);
});

test("a failure leaves a record that replays to the failing move", () => {
  const steps = paths.at(-1).steps.slice(0, 12);
  const folder = scratchFolder();
  const file = join(folder, "ganderpoke-a-failure.json");
  expect(leaveRecord(new Error("Oops"), game, steps, "A failure", folder).message).toContain(file);
  expect(game.view(replay(game, readRecord(readFileSync(file))), "all")).toEqual(
    game.view(steps.at(-1).after, "all"),
  );
});
