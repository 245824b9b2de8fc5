import { describe, expect, test } from "vitest";
import { changesBetween, describeChange } from "../../src/inspector/changes.ts";
import { logOf } from "../../src/inspector/log.ts";
import { freshRun, recordedRun, routeTo } from "../../src/inspector/runs.ts";
import { withEvent, withRun } from "../../src/inspector/sandbox.ts";
import { loadSubjects } from "../../src/inspector/subject.ts";
import { MACHINE_IDS } from "../../src/scenarios/index.ts";
import { playedRecord } from "../support/played.ts";

const subjects = await loadSubjects();
const { ganderpoke } = subjects;
const lastMoment = (run) => logOf(run, "all").at(-1);

describe.each(MACHINE_IDS)("%s", (id) => {
  const subject = subjects[id];

  test("there is a route to every state and transition, which stops on it", () => {
    const { states, transitions } = subject.chart;
    const goals = [...[...states.keys()].slice(1), ...transitions.keys()];
    const missed = goals.filter((goal) => {
      const route = routeTo(subject, goal);
      const stop = route && lastMoment(route.run).trace[route.step];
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
  const run = recordedRun(subjects[id], await playedRecord(id, levels), "");
  const turns = logOf(run, "all").filter(({ at }) =>
    run.hops[at - 1]?.after.hasTag("awaitingMove"),
  );
  expect(turns.length).toBeGreaterThan(40);
  for (const { at, offers } of turns) {
    const { after } = run.hops[at - 1];
    const allowed = offers
      .flatMap(({ outcomes }) => outcomes)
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
    routeTo(ganderpoke, "playerTurn.fillGap PLACE [isInHand]").run,
  );
  expect(refusal).toMatch(/Joker/);
  expect(trace[0].verdicts.map(({ guard, passed }) => [guard, passed])).toEqual([
    ["isValidCard", false],
    ["isInHand", true],
  ]);
});

test("an event sent at the end grows the run, and one sent earlier branches off", () => {
  const take = (cell) => ({ type: "TAKE", cell });
  const grown = withEvent(withRun(null, freshRun(ganderpoke)), 2, take("a1"));
  const branched = withEvent(grown, 2, take("b2"));
  expect(grown.runs).toHaveLength(1);
  expect(branched.runs.map((run) => lastMoment(run).event)).toEqual([take("a1"), take("b2")]);
});

test.each([
  ["ganderpoke", 1, { type: "BEGIN", players: [{}, 7], rules: {} }],
  ["ganderpoke", 1, { type: "BEGIN" }],
  ["ganderpoke", 2, { type: "xstate.stop" }],
  ["ganderpoke", 2, { type: "xstate.error.actor.nobody" }],
  ["hearts", 2, { type: "*" }],
])("%s turns away an event that could not be shown: %i %j", (id, at, event) => {
  const sandbox = withRun(null, freshRun(subjects[id]));
  expect(() => withEvent(sandbox, at, event)).toThrow(Error);
});

test("a saved game opens without the deal that is still being played", async () => {
  const record = await playedRecord("ganderpoke", ["easy", "easy"], { deals: 1, moves: 6 });
  const { facts } = lastMoment(recordedRun(ganderpoke, record, ""));
  expect(facts).toMatchObject({ deal: 1, toAct: null });
});

test("changes name what a list of cards lost and gained, and what else was replaced", () => {
  const before = { hand: ["5C", "9D"], square: [null, "AS"], gap: { cell: "a1" }, toAct: 0 };
  const after = { hand: ["2H", "9D"], square: ["5C", "AS"], gap: null, toAct: null };
  expect(changesBetween(before, after).map((c) => `${c.path} ${describeChange(c)}`)).toEqual([
    "hand − 5C",
    "hand + 2H",
    "square.0 + 5C",
    "gap − {cell: a1}",
    "toAct 0 → none",
  ]);
});
