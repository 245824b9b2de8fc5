import { expect, test } from "vitest";
import { createActor, SimulatedClock } from "xstate";
import { game } from "../../machines/ganderpoke/game.ts";
import { scriptOf } from "../../machines/guide/lessons.ts";
import { guideMachine, lessonOf, movesLeft } from "../../machines/guide/machine.ts";
import { round } from "../../src/games/ganderpoke/screen/guided-round.ts";
import { linesSoFar } from "../../src/games/ganderpoke/screen/worth-so-far.ts";
import { testPaths } from "../../src/statecharts/paths/vitest.ts";

const input = { game, round };
const SCRIPT = scriptOf(round.lessons);

const asked = ({ context }) => ({ event: game.moveEvent(movesLeft(context)[0], context.match) });

function nextEvent(snapshot) {
  if (snapshot.matches("playing")) return { type: "ACT", ...asked(snapshot) };
  if (snapshot.matches("watching")) return { type: "xstate.after.beat.guide.watching" };
  return snapshot.matches("reading") ? { type: "NEXT" } : undefined;
}

class Learner {
  clock = new SimulatedClock();
  actor = createActor(guideMachine, { input, clock: this.clock }).start();

  get snapshot() {
    return this.actor.getSnapshot();
  }

  get view() {
    return game.view(this.snapshot.context.match, 0);
  }

  cause(event) {
    if (event.type.startsWith("xstate.after")) this.clock.increment(800);
    else this.actor.send(event);
  }
}

const { coverage } = testPaths(guideMachine, {
  hints: {
    inputs: [input],
    payloads: { ACT: (snapshot) => [asked(snapshot), { event: { type: "TAKE", cell: "e1" } }] },
    playouts: [{ input, next: nextEvent }],
    detail: ({ context }) => context.lesson,
  },
  start: () => new Learner(),
  events: { "*": (learner, event) => learner.cause(event) },
  states: {
    "*": ({ snapshot }) => {
      const { moves } = snapshot.context.match.context;
      expect(moves).toEqual(SCRIPT.slice(0, moves.length));
    },
    whatIsNext: () => expect.unreachable("the guide came to rest in whatIsNext"),
    watching: ({ snapshot }) => expect(lessonOf(snapshot.context).watch).toBeDefined(),
    playing: ({ view }) => expect(view.toAct).toBe(0),
    reading: ({ snapshot }) => expect(lessonOf(snapshot.context).play).toBeUndefined(),
    finished: ({ view }) => expect(view.winners).toEqual([0]),
  },
});

test("every guard is seen both true and false", () => {
  expect(coverage.guards.missed).toEqual([]);
});

test("what the lessons say is what the machine finds", () => {
  const learner = new Learner();
  const views = {};
  for (let event; (event = nextEvent(learner.snapshot)); learner.cause(event))
    views[lessonOf(learner.snapshot.context).title] = learner.view;
  const rowThree = (title) => linesSoFar(views[title].square, { jokerInSquare: "wild" })[2].points;
  const { turns, showdown, scores } = learner.view;

  expect(views["Lay"].gap.taken).toBe("6C");
  expect(["High and low", "The showdown"].map(rowThree)).toEqual([3, 8]);
  expect(turns.filter(({ seat, take }) => seat === 0 && take !== "faceDown")).toMatchObject([
    { take: "joker", placed: "QD" },
    { take: "faceUp", taken: "AS" },
  ]);
  expect(showdown).toMatchObject([
    { winsHigh: true, high: { combination: "triplet" } },
    { winsLow: true, high: { combination: "pair" } },
  ]);
  const [[high, low]] = scores;
  expect(high).toBe(2 * low);
  const texts = round.lessons.map(({ text }) => text).join();
  for (const figure of [`worth ${low}.`, `2 × ${low}.`, `scores ${low}.`])
    expect(texts).toContain(figure);
});
