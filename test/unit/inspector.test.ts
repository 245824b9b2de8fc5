import { describe, expect, test } from "vitest";
import { recordedTimeline } from "../../src/app/inspector/recorded.ts";
import { loadSubjects } from "../../src/app/inspector/subjects.ts";
import { MACHINE_IDS } from "../../src/scenarios/index.ts";
import { changesBetween } from "../../src/statecharts/inspector/history/changes.ts";
import { logOf } from "../../src/statecharts/inspector/history/log.ts";
import {
  createSandbox,
  routeTo,
  sendInSandbox,
} from "../../src/statecharts/inspector/history/sandbox.ts";
import { snapshotAt } from "../../src/statecharts/inspector/history/timeline.ts";
import { readTypedEvent } from "../../src/statecharts/inspector/history/typed-event.ts";
import { changeWords } from "../../src/statecharts/inspector/history/wording.ts";
import { playedRecord } from "../support/played.ts";

const subjects = await loadSubjects();
const { ganderpoke } = subjects;
const lastMoment = (timeline) => logOf(timeline).at(-1);

describe.each(MACHINE_IDS)("%s", (id) => {
  const subject = subjects[id];

  test("there is a route to every state and transition, which stops on it", () => {
    const { states, transitions } = subject.chart;
    const goals = [...[...states.keys()].slice(1), ...transitions.keys()];
    const missed = goals.filter((goal) => {
      const route = routeTo(subject, goal);
      const stop = route && lastMoment(route.timeline).trace[route.cursor.until];
      return !stop || ![...stop.states, ...stop.transitions].includes(goal);
    });
    expect(missed).toEqual([]);
  });
});

test.each([
  ["ganderpoke", ["easy", "random"]],
  ["hearts", ["easy", "random", "random"]],
] as const)("in %s the moves said to be allowed are the legal ones", async (id, levels) => {
  const { game } = subjects[id];
  const timeline = recordedTimeline(subjects[id], await playedRecord(id, levels), "");
  const turns = logOf(timeline).filter(({ at }) =>
    timeline.hops[at - 1]?.after.hasTag("awaitingMove"),
  );
  expect(turns.length).toBeGreaterThan(40);
  for (const { at, offers } of turns) {
    const { after } = timeline.hops[at - 1];
    const allowed = offers
      .flatMap(({ fates }) => fates)
      .flatMap(({ isAllowed, events }) => (isAllowed ? events : []))
      .map((event) => JSON.stringify(event));
    const moves = game.moves.filter((move) =>
      allowed.includes(JSON.stringify(game.moveEvent(move, after))),
    );
    expect(new Set(moves)).toEqual(new Set(game.legalMoves(after)));
  }
});

test("a refused move names each guard that failed", () => {
  const { refusal, trace } = lastMoment(
    routeTo(ganderpoke, "playerTurn.fillGap PLACE [isInHand]").timeline,
  );
  expect(refusal).toMatch(/Joker/);
  expect(trace[0].answers.map(({ guard, passed }) => [guard, passed])).toEqual([
    ["isValidCard", false],
    ["isInHand", true],
  ]);
});

test("an event sent at the end grows the timeline, and one sent earlier branches off", () => {
  const take = (cell) => ({ type: "TAKE", cell });
  const sandbox = createSandbox();
  const shelf = () => sandbox.getSnapshot().context.timelines;
  sendInSandbox(sandbox, ganderpoke.fresh(), 2, take("a1"));
  expect(shelf()).toHaveLength(1);
  sendInSandbox(sandbox, shelf()[0], 2, take("b2"));
  expect(shelf().map((each) => lastMoment(each).event)).toEqual([take("a1"), take("b2")]);
});

/** Types an event after so many of a fresh deal's, as the sandbox's form does. */
function type(id, at, text) {
  const [subject, sandbox] = [subjects[id], createSandbox()];
  const timeline = subject.fresh();
  const snapshot = snapshotAt(timeline, at);
  const event = readTypedEvent(text, subject.chart, subject.eventsToTry(snapshot));
  sendInSandbox(sandbox, timeline, at, subject.readTyped(event, snapshot));
  return lastMoment(sandbox.getSnapshot().context.bookmark.timeline);
}

test.each(["CHOOSE 10H", " CHOOSE 10♥ ", "CHOOSE th", '{"type":"CHOOSE","card":"10H"}'])(
  "%s chooses the ten of hearts",
  (text) => expect(type("hearts", 2, text).event).toEqual({ type: "CHOOSE", card: "TH" }),
);

test.each([
  ["hearts", 2, "CHOOSE", 'CHOOSE needs a payload, such as {"type":"CHOOSE","card":"2C"}'],
  ["hearts", 2, "CHOOSE 1H", '"1H" is not a card'],
  ["ganderpoke", 1, "BEGIN", "BEGIN needs a payload"],
  ["ganderpoke", 1, '{"type":"BEGIN","players":[{},7],"rules":{}}', "name must be text"],
  ["ganderpoke", 2, "xstate.stop", "it would stop the machine"],
  ["ganderpoke", 2, "xstate.error.actor.nobody", "it would stop the machine"],
  ["hearts", 2, "*", "cannot take that event"],
  ["table", 0, "ACT", "ACT needs a payload"],
])("%s, after %i events, says what is wrong with %s", (id, at, text, message) => {
  expect(() => type(id, at, text)).toThrow(message);
});

test("a saved game opens without the deal that is still being played", async () => {
  const record = await playedRecord("ganderpoke", ["easy", "easy"], { deals: 1, moves: 6 });
  const { context } = lastMoment(recordedTimeline(ganderpoke, record, ""));
  expect(context).toMatchObject({ deal: 1, toAct: null });
});

test("a saved game opens with all of its finished deals", async () => {
  const record = await playedRecord("ganderpoke", ["easy", "easy"], { deals: 2 });
  const deals = logOf(recordedTimeline(ganderpoke, record, "")).map(({ context }) => context.deal);
  expect(new Set(deals.slice(1))).toEqual(new Set([1, 2]));
});

test("changes name what a list of cards lost and gained, and what else was replaced", () => {
  const before = { hand: ["5C", "9D"], square: [null, "AS"], gap: { cell: "a1" }, toAct: 0 };
  const after = { hand: ["2H", "9D"], square: ["5C", "AS"], gap: null, toAct: null };
  expect(changesBetween(before, after).map((c) => `${c.path} ${changeWords(c)}`)).toEqual([
    "hand − 5C",
    "hand + 2H",
    "square.0 + 5C",
    "gap − {cell: a1}",
    "toAct 0 → none",
  ]);
});
