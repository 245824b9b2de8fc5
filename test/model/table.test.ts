import { describe, expect, test } from "vitest";
import { createActor, fromPromise, SimulatedClock } from "xstate";
import { game as ganderpoke } from "../../machines/ganderpoke/game.ts";
import { viewerOf } from "../../machines/table/context.ts";
import { tableMachine } from "../../machines/table/machine.ts";
import {
  activeStates,
  generatePaths,
  loadGuide,
  measurePaths,
  missedIn,
  outlineOf,
} from "../../src/scenarios/index.ts";
import { BOT_ANSWERS, BOT_FAILS } from "../../src/scenarios/table-guide.ts";
import { coverageOf, startMeasured } from "../../src/statecharts/paths/coverage.ts";
import { assertionFor } from "./checked-match.ts";
import { BEAT, DELAYS } from "./delays.ts";
import { Match, SPECIFIED } from "./ganderpoke/fixture.ts";
import { leaveRecord, testScenes } from "./scenes.ts";

const guide = await loadGuide("table");
const paths = generatePaths(guide);

/** The seats, and whom the game is waiting for, from the game's public view. */
function seating({ game, match, bots }) {
  const people = [...match.context.players.keys()].filter((seat) => !bots[seat]);
  const toAct = match.context.pack.length > 0 ? game.view(match, "public").toAct : null;
  return { people, toAct, onlooker: people.length === 1 ? people[0] : "public" };
}

function expectBotToMove(context) {
  const { people, toAct, onlooker } = seating(context);
  expect(toAct).not.toBeNull();
  expect(people).not.toContain(toAct);
  expect(viewerOf(context)).toBe(onlooker);
}

function expectCover(context) {
  const { people, toAct } = seating(context);
  expect(people.length).toBeGreaterThan(1);
  expect(people).toContain(toAct);
  expect([viewerOf(context), context.refusal]).toEqual(["public", null]);
}

/** `whoIsNext` is left in the step that enters it. */
const STATES = {
  whoIsNext: () => expect.unreachable("the table came to rest in whoIsNext"),
  open: (context) => {
    const { toAct, onlooker } = seating(context);
    expect([toAct, viewerOf(context)]).toEqual([null, onlooker]);
  },
  "covered.settling": expectCover,
  "covered.ready": expectCover,
  personTurn: (context) => {
    const { people, toAct } = seating(context);
    expect(people).toContain(toAct);
    expect(viewerOf(context)).toBe(toAct);
  },
  "botTurn.waiting": expectBotToMove,
  "botTurn.thinking": expectBotToMove,
  "botTurn.failed": expectBotToMove,
  "botTurn.retrying": expectBotToMove,
  "botTurn.stuck": expectBotToMove,
  pause: (context) => {
    const { value, context: game } = context.match;
    expect(value).toEqual({ trick: "trickTaken" });
    expect([seating(context).onlooker, game.turn]).toContain(viewerOf(context));
  },
};

/** A real table. Its timers run on a clock, and its bots' answers arrive as promises. */
class Table {
  clock = new SimulatedClock();
  questions = [];
  steps = [];

  constructor(input, reached) {
    const think = fromPromise(
      ({ input: asked }) =>
        new Promise((resolve, reject) => this.questions.push({ asked, resolve, reject })),
    );
    const machine = tableMachine.provide({ actors: { think } });
    this.actor = startMeasured(machine, { input, clock: this.clock }, reached);
    this.actor.on("stepped", ({ step }) => this.steps.push(step));
  }

  get snapshot() {
    return this.actor.getSnapshot();
  }

  async cause(event) {
    const before = this.snapshot;
    if (event.type.startsWith("xstate.after.")) {
      const delay = DELAYS[event.type.split(".")[2]](before.context);
      if (delay > 0) this.clock.increment(delay - 1);
      expect(this.snapshot, "the timer is not early").toBe(before);
      this.clock.increment(Math.min(delay, 1));
    } else if (event.type === BOT_ANSWERS || event.type === BOT_FAILS) {
      const { asked, resolve, reject } = this.questions.pop();
      expect(asked.match).toBe(before.context.match);
      if (event.error) reject(event.error);
      else resolve(event.output);
      await new Promise((done) => setImmediate(done));
    } else this.actor.send(event);
  }

  async play({ event, after: foreseen }) {
    const [before, told] = [this.snapshot.context, this.steps.length];
    await this.cause(event);
    const { context, value } = this.snapshot;
    expect(value).toEqual(foreseen.value);
    assertionFor(STATES, activeStates(this.snapshot).at(-1))(context);

    const [step, ...others] = this.steps.slice(told);
    expect(others).toEqual([]);
    expect(context.match, "the game changes only by a step that is told").toBe(
      step?.after ?? before.match,
    );
    if (event.type === "ACT")
      expect(step).toMatchObject({ event: event.event, refusal: context.refusal });
    if (event.type === BOT_ANSWERS && step)
      expect(step.after.context.moves.at(-1)).toBe(event.output);
    if (event.type === "MOVE_FOR_BOT") expect(step.refusal).toBeNull();
    if (event.type === "SET_PACE") expect(context.pace).toBe(event.pace);
    if (event.type === "SEAT_BOTS") {
      expect(context.bots).toBe(before.match.hasTag("askingOptions") ? event.bots : before.bots);
    }
  }
}

test("the paths reach every state and transition, and every guard both ways", async () => {
  expect(missedIn(measurePaths(guide, paths))).toEqual([]);
  const reached = new Set();
  for (const { input, steps } of paths) {
    const table = new Table(input, reached);
    for (const { event } of steps) await table.cause(event);
  }
  expect(missedIn(coverageOf(tableMachine, reached)), "with real timers and promises").toEqual([]);
});

test("every state has an assertion, and every assertion a state", () => {
  const leaves = outlineOf(tableMachine).states.filter(({ node }) => node.type !== "compound");
  expect(Object.keys(STATES).sort()).toEqual(leaves.map(({ id }) => id).sort());
});

test("with one person, the cover never comes, and bots alone are watched by an onlooker", () => {
  const { input, steps } = paths.find(({ title }) => title.includes("two people"));
  const { match } = steps.at(-1).after.context;
  const viewerWith = (bots) =>
    viewerOf(new Table({ ...input, match, bots }, new Set()).snapshot.context);
  expect(
    [
      [null, "easy"],
      ["easy", null],
      ["easy", "easy"],
      [null, null],
    ].map(viewerWith),
  ).toEqual([0, 1, "public", "public"]);
});

test("when a round is scored, the last player's hand is put away", async () => {
  const { snapshot: match } = Match.begun({}, SPECIFIED).turnUp(1).moves("a1");
  const table = new Table({ game: ganderpoke, match, bots: [], pace: "normal" }, new Set());
  table.clock.increment(DELAYS.doubleClick());
  await table.cause({ type: "REVEAL" });
  await table.cause({ type: "ACT", event: { type: "PLACE", card: "TC" } });
  expect([table.snapshot.value, viewerOf(table.snapshot.context)]).toEqual(["open", "public"]);
});

test("a table that was given no bots fails their turn, asks once more, and then waits", async () => {
  const { match, game } = paths[0].steps.at(-1).after.context;
  const clock = new SimulatedClock();
  const input = { game, match, bots: ["easy", "easy"], pace: "slow" };
  const table = createActor(tableMachine, { input, clock }).start();
  clock.increment(BEAT.slow - 1);
  expect(table.getSnapshot().value).toEqual({ botTurn: "waiting" });
  clock.increment(1);
  await new Promise((done) => setImmediate(done));
  expect(table.getSnapshot().value).toEqual({ botTurn: "failed" });
  for (let wait = 0; wait < 3; wait++) {
    clock.increment(DELAYS.retryWait());
    await new Promise((done) => setImmediate(done));
    expect(table.getSnapshot().value).toEqual({ botTurn: "stuck" });
  }
});

for (const path of paths) {
  describe(path.title, () => {
    const table = new Table(path.input, new Set());
    testScenes(
      path,
      (step) => table.play(step),
      (error) => leaveRecord(error, path.input.game, table.steps, `table-${path.title}`),
    );
  });
}
