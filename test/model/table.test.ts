import { expect, test } from "vitest";
import { createActor, fromPromise, SimulatedClock } from "xstate";
import { game as ganderpoke } from "../../machines/ganderpoke/game.ts";
import { viewerOf } from "../../machines/table/context.ts";
import { tableMachine } from "../../machines/table/machine.ts";
import { loadHints } from "../../src/scenarios/index.ts";
import { BOT_ANSWERS, BOT_FAILS } from "../../src/scenarios/table-hints.ts";
import { readMicrosteps } from "../../src/statecharts/outline/microsteps.ts";
import { testPaths } from "../../src/statecharts/paths/vitest.ts";
import { loadExpectations } from "./checked-match.ts";
import { BEAT, DELAYS } from "./delays.ts";
import { Match, SPECIFIED } from "./ganderpoke/fixture.ts";
import { UndoModel } from "./undo-model.ts";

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
  askingToUndo: (context) => {
    expect([seating(context).people.length, context.isRevealed]).toEqual([1, false]);
  },
  challenging: (context) => {
    expect(seating(context).people.length).toBe(1);
    expect(context.match.context.winners).not.toEqual([]);
  },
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
  reports = [];
  undo = new UndoModel();

  constructor(input, model) {
    this.model = model;
    const think = fromPromise(
      ({ input: asked }) =>
        new Promise((resolve, reject) => this.questions.push({ asked, resolve, reject })),
    );
    const machine = tableMachine.provide({ actors: { think } });
    const inspect = (report) => report.type === "@xstate.microstep" && this.reports.push(report);
    this.actor = createActor(machine, { input, clock: this.clock, inspect }).start();
    this.actor.on("stepped", ({ step }) => this.steps.push(step));
  }

  get snapshot() {
    return this.actor.getSnapshot();
  }

  async cause(event, trigger = event.type) {
    const before = this.snapshot;
    if (trigger.startsWith("after ")) {
      const delay = DELAYS[trigger.split(" ")[1]](before.context);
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

  /** Returns whether the event went back to a decision. */
  expectUndoAsModelled(event, step) {
    const { undo, snapshot } = this;
    const { game, match, bots, isRevealed } = snapshot.context;
    if (step && !step.refusal) {
      const before = this.model.copy();
      this.model.send(step.event, match.context.pack);
      undo.note(before, step.event, this.model, bots);
    }
    if (event.type === "MARK_REVEALED") undo.isRevealed ||= this.model.isDealt;
    if (event.type === "UNDO") expect(snapshot.matches("askingToUndo")).toBe(undo.mustAsk);
    const earlier = undo.send(event);
    this.model = earlier ?? this.model;
    if (earlier) expect(game.view(match, "all")).toEqual(earlier.view("all"));
    expect([snapshot.can({ type: "UNDO" }), isRevealed]).toEqual([undo.mayUndo, undo.isRevealed]);
    return Boolean(earlier);
  }

  async play({ event, trigger, microsteps }) {
    const [{ snapshot }, told] = [this, this.steps.length];
    this.reports = [];
    await this.cause(event, trigger);
    const [before, context] = [snapshot.context, this.snapshot.context];
    const taken = (steps) => steps.flatMap(({ transitions }) => transitions);
    expect(taken(readMicrosteps(snapshot, this.reports)), "the real actor's transitions").toEqual(
      taken(microsteps),
    );

    const [step, ...others] = this.steps.slice(told);
    expect(others).toEqual([]);
    if (!this.expectUndoAsModelled(event, step)) {
      expect(context.match, "the game changes only by a step that is told").toBe(
        step?.after ?? before.match,
      );
    }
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

const { coverage } = testPaths(tableMachine, {
  hints: await loadHints("table"),
  start: async (input) => new Table(input, new (await loadExpectations(input.game.id)).Model()),
  events: { "*": (table, _event, step) => table.play(step) },
  states: Object.fromEntries(
    Object.entries(STATES).map(([id, check]) => [id, ({ snapshot }) => check(snapshot.context)]),
  ),
});

test("every guard is seen both true and false", () => {
  expect(coverage.guards.missed).toEqual([]);
});

const DEALT = { game: ganderpoke, match: Match.begun({}, SPECIFIED).snapshot, pace: "normal" };

test("with one person, the cover never comes, and bots alone are watched by an onlooker", () => {
  const viewerWith = (bots) => viewerOf(new Table({ ...DEALT, bots }).snapshot.context);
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
  const table = new Table({ ...DEALT, match, bots: [] });
  table.clock.increment(DELAYS.doubleClick());
  await table.cause({ type: "REVEAL" });
  await table.cause({ type: "ACT", event: { type: "PLACE", card: "TC" } });
  expect([table.snapshot.value, viewerOf(table.snapshot.context)]).toEqual(["open", "public"]);
});

test("a table that was given no bots fails their turn, asks once more, and then waits", async () => {
  const clock = new SimulatedClock();
  const input = { ...DEALT, bots: ["easy", "easy"], pace: "slow" };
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
