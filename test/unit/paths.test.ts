import { describe, expect, test, vi } from "vitest";
import {
  assign,
  createMachine,
  fromPromise,
  initialTransition,
  raise,
  sendParent,
  setup,
  transition,
} from "xstate";
import { measurePaths, missedIn } from "../../src/statecharts/paths/coverage.ts";
import { generatePaths, randomWalk } from "../../src/statecharts/paths/generate.ts";
import { problemsOf } from "../../src/statecharts/paths/problems.ts";
import { runPath, runWalk } from "../../src/statecharts/paths/run.ts";
import { describeUnreached, faultsIn, surveyOf } from "../../src/statecharts/paths/survey.ts";
import { testPaths } from "../../src/statecharts/paths/vitest.ts";

const chart = (states, more = {}) =>
  createMachine({ id: "m", initial: Object.keys(states)[0], states, ...more });
const END = { type: "final" };
const typesOf = ({ steps }) => steps.map(({ trigger }) => trigger).join(" ");
const unreachedIn = (machine, hints?) => surveyOf(machine, hints).unreached.map(describeUnreached);

const effect = vi.fn<() => Promise<never>>();
const shop = setup({ actors: { charge: fromPromise(effect) }, actions: { effect } }).createMachine({
  id: "shop",
  context: ({ input }) => ({ credit: input.customer.credit, status: null }),
  initial: "open",
  on: { "*": { actions: "effect" } },
  states: {
    open: {
      type: "parallel",
      on: { PAUSE: "paused" },
      onDone: "paying",
      states: {
        back: { type: "history", history: "deep" },
        basket: {
          initial: "empty",
          states: {
            empty: { on: { ADD: { guard: ({ event }) => event.price > 100, target: "full" } } },
            full: END,
          },
        },
        address: {
          initial: "blank",
          states: {
            blank: { on: { "form.*": { actions: raise({ type: "FILLED" }) }, FILLED: "given" } },
            given: END,
          },
        },
      },
    },
    paused: { after: { 500: "open.back" } },
    paying: {
      invoke: {
        src: "charge",
        onDone: {
          target: "judging",
          actions: assign({ status: ({ event }) => event.output.status }),
        },
        onError: "open",
      },
    },
    judging: {
      always: [
        {
          guard: ({ context }) => context.status === "paid" && context.credit >= 5,
          target: "sold",
        },
        { target: "open" },
      ],
    },
    sold: { ...END, entry: "effect" },
  },
});

const counter = (limit) =>
  chart(
    {
      counting: {
        on: {
          UP: { actions: assign({ count: ({ context }) => context.count + 1 }) },
          NOTE: {
            actions: assign({ notes: ({ context }) => [...context.notes, ...context.notes] }),
          },
          RESET: { actions: assign({ count: 0 }) },
        },
        always: { guard: ({ context }) => context.count >= limit, target: "full" },
      },
      full: END,
    },
    { context: { count: 0, notes: [1] } },
  );

describe("paths", () => {
  const survey = surveyOf(shop);

  test("reach all of a chart with no hints, run no effect, and say what they made up", () => {
    expect([survey.problems, missedIn(survey.coverage)]).toEqual([[], []]);
    expect(survey.madeUp).toEqual(["inputs", "payloads.ADD", "outputs.charge"]);
    expect(effect).not.toHaveBeenCalled();
  });

  test("walk again through XState's own functions, after a trip through JSON", () => {
    for (const { input, steps } of survey.paths) {
      let [snapshot] = initialTransition(shop, JSON.parse(JSON.stringify(input)));
      for (const { event } of steps)
        [snapshot] = transition(shop, snapshot, JSON.parse(JSON.stringify(event)));
      expect(snapshot.value).toEqual(steps.at(-1).after.value);
    }
  });

  test("are the same every time", () => {
    const events = (paths) => paths.map(({ steps }) => steps.map(({ event }) => event));
    expect(events(generatePaths(shop))).toEqual(events(survey.paths));
  });

  test("use only the hints where there are hints", () => {
    const hints = {
      inputs: [{ customer: { credit: 9 } }],
      payloads: { ADD: [{ price: 1 }, { price: 250 }], "form.submit": () => [{}] },
      outputs: { charge: [{ status: "paid" }, { status: "declined" }] },
    };
    const hinted = surveyOf(shop, hints);
    expect([hinted.madeUp, faultsIn(hinted)]).toEqual([[], []]);
    expect(hinted.paths.flatMap(({ steps }) => steps.map(({ sentence }) => sentence))).toEqual(
      expect.arrayContaining([
        'ADD {"price":250}',
        "form.submit",
        "after 500",
        'done charge {"output":{"status":"paid"}}',
      ]),
    );
  });

  test("are measured by their events, whatever they say of themselves", () => {
    const cut = survey.paths.map((path) => ({
      ...path,
      steps: path.steps.map((step) =>
        step.trigger === "PAUSE" ? { ...step, event: { type: "NO" } } : step,
      ),
    }));
    expect(missedIn(measurePaths(shop, {}, cut))).toContain("paused");
  });

  test("reach a deep limit by the shortest way, and stop on a context that has none", () => {
    expect(generatePaths(counter(40)).map(typesOf).at(-1)).toBe(Array(40).fill("UP").join(" "));
    expect(unreachedIn(counter(Infinity))[1]).toMatch(
      /did not let it through in the positions tried before the search stopped/,
    );
  });

  test("let an actor end, and a timer fire, only once while their state lasts", () => {
    const count = { actions: assign({ count: ({ context }) => context.count + 1 }) };
    const busy = {
      invoke: { src: fromPromise(effect), onDone: count, onError: count },
      after: { 5: count },
      always: { guard: ({ context }) => context.count > 2, target: "end" },
    };
    const again = { ...busy, on: { AGAIN: { target: "busy", reenter: true } } };
    const reachesEnd = (state) =>
      !surveyOf(chart({ busy: state, end: END }, { context: { count: 0 } })).coverage.states.missed
        .length;
    expect([reachesEnd(busy), reachesEnd(again)]).toEqual([false, true]);
  });

  test("give up on the tries at a situation once a playout does not end", () => {
    const next = vi.fn<() => object>(() => ({ type: "UP" }));
    const playouts = Array.from({ length: 50 }, () => ({ next, seeks: "never" }));
    generatePaths(counter(Infinity), { playouts, situations: { never: () => false } });
    expect(next).toHaveBeenCalledTimes(2000);
  });

  test("do not multiply the regions of a parallel state", () => {
    const region = (name) => ({
      initial: "a",
      states: { a: { on: { [name]: "b" } }, b: { on: { [name]: "a" } } },
    });
    const names = Array.from({ length: 24 }, (_name, index) => `R${index}`);
    const machine = createMachine({
      type: "parallel",
      states: Object.fromEntries(names.map((name) => [name, region(name)])),
    });
    expect(generatePaths(machine).map(typesOf)).toEqual(names.map((name) => `${name} ${name}`));
  });

  test("take every pair of transitions and mix of guards when thorough", () => {
    const go = [
      { guard: ({ event }) => event.x, target: "b" },
      { guard: ({ event }) => event.y, target: "b" },
    ];
    const machine = chart({ a: { on: { GO: go } }, b: { on: { ONE: "a", TWO: "a" } } });
    const payloads = { GO: [{}, { x: 1 }, { y: 1 }, { x: 1, y: 1 }] };
    const { pairs, mixes } = surveyOf(machine, { payloads, thorough: true }).coverage;
    expect([pairs.total, mixes.total]).toEqual([8, 4]);
  });
});

describe("what stood in the way", () => {
  test("an action that throws costs its own event, and the hint that would help is named", () => {
    const parse = assign(({ event }) => ({ url: new URL(event.address) }));
    const machine = chart({
      a: {
        on: {
          OPEN: { target: "b", actions: parse },
          QUIT: { target: "c", actions: sendParent({ type: "BYE" }) },
        },
      },
      b: END,
      c: END,
    });
    expect(unreachedIn(machine)).toEqual([
      "b: It waits on a OPEN. Try the hint payloads.OPEN.",
      "a OPEN: OPEN threw: Invalid URL. Try the hint payloads.OPEN.",
    ]);
    expect(surveyOf(machine).problems).toEqual([]);
    expect(unreachedIn(machine, { payloads: { OPEN: [{ address: "mailto:a" }] } })).toEqual([]);
  });

  test("a guard on the context points to the data that the context comes from", () => {
    const hints = { inputs: [{ customer: { credit: 0 } }] };
    expect(unreachedIn(shop, hints)[1]).toMatch(
      /^judging always .* Its guard .* Try the hint inputs or outputs.charge\.$/,
    );
  });

  test("what is reached only once, by chance, is not counted", () => {
    let calls = 0;
    const machine = chart({
      a: { on: { GO: { guard: () => calls++ === 0, target: "b" } } },
      b: END,
    });
    expect(unreachedIn(machine, { playouts: [] })[0]).toMatch(/^b: .* did not do so a second time/);
  });

  test("a guard that reads a child actor asks for a stand-in", () => {
    const guard = ({ context }) => context.child.getSnapshot().status === "done";
    const context = ({ spawn }) => ({ child: spawn(fromPromise(effect)) });
    const machine = chart({ a: { on: { GO: { guard, target: "b" } } }, b: END }, { context });
    expect(unreachedIn(machine)[1]).toMatch(/reads another actor.*stand-in/);
  });

  test("a machine that cannot start asks for an input", () => {
    const machine = chart({ a: END }, { context: ({ input }) => ({ name: input.name() }) });
    expect(unreachedIn(machine)).toEqual([
      expect.stringMatching(/^a: The machine threw on starting: .* Try the hint inputs\.$/),
    ]);
  });

  test.each([
    [{ input: {} }, /no hint "input". The hints are .*inputs/],
    [{ payloads: { ADD: { price: 1 } } }, /payloads.ADD must be a list/],
    [{ payloads: { ADD: [5] } }, /payloads.ADD must be a list of objects/],
    [{ outputs: { chrage: [1] } }, /No transition uses the hint outputs.chrage/],
  ])("the hints %j are refused", (hints, message) => {
    expect(() => surveyOf(shop, hints)).toThrow(message);
  });
});

describe("problems", () => {
  const named = (machine) =>
    problemsOf(machine).map(({ kind, state, transition: id }) => `${kind} ${id ?? state}`);

  test.each([
    [
      "a state with no way in",
      { a: END, limbo: { initial: "x", states: { x: {} } } },
      ["unreachable limbo"],
    ],
    [
      "a state with no way out",
      { a: { on: { GO: "b" } }, b: { on: { STAY: "b", LOG: {} } } },
      ["deadEnd b"],
    ],
    ["a state that is all of its machine", { a: { on: { GO: "a" } } }, []],
    [
      "a state that its parent leaves",
      { a: { initial: "x", states: { x: {} }, on: { GO: "b" } }, b: END },
      [],
    ],
    [
      "a parent that is never done",
      { a: { initial: "x", states: { x: {} }, onDone: "b" }, b: END },
      ["deadEnd a.x", "unreachable b"],
    ],
    [
      "a region that another region leaves",
      {
        a: {
          type: "parallel",
          states: {
            l: { initial: "x", states: { x: { on: { GO: "y" } }, y: {} } },
            r: { on: { OUT: "#m.b" } },
          },
        },
        b: END,
      },
      [],
    ],
    [
      "an unguarded transition first",
      { a: { on: { GO: ["b", "c"] } }, b: END, c: END },
      ["unreachable c", "hidden a GO #2"],
    ],
    [
      "an event that every child takes",
      { a: { initial: "x", states: { x: { on: { "*": "#m.b" } } }, on: { GO: "b" } }, b: END },
      ["hidden a GO"],
    ],
    [
      "a state that is always left at once",
      { a: { always: "b", on: { GO: "b" } }, b: END },
      ["hidden a GO"],
    ],
    [
      "a history state's own target",
      {
        a: { on: { GO: "b.back" } },
        b: {
          initial: "x",
          states: { x: END, y: { on: { GO: "x" } }, back: { type: "history", target: "y" } },
        },
      },
      [],
    ],
    [
      "the same guard twice, and names with no meaning",
      {
        a: {
          on: {
            GO: [
              { guard: "ok", target: "b" },
              { guard: "ok", actions: "sav" },
            ],
          },
        },
        b: END,
      },
      ["missing a", "missing a", "missing a", "hidden a GO [ok] #2"],
    ],
  ])("%s", (_name, states, problems) => {
    expect(named(chart(states))).toEqual(problems);
  });

  test("a state behind a guard cannot be reached if every position has been seen", () => {
    expect(surveyOf(counter(Infinity)).problems).toEqual([]);
    const shut = chart({ a: { on: { GO: { guard: () => false, target: "b" } } }, b: END });
    expect(surveyOf(shut).problems).toMatchObject([{ kind: "unreachable", state: "b" }]);
  });

  test("a root and a state of the same name, or a key with a dot, keep their own ids", () => {
    const machine = chart(
      { m: { on: { GO: "#dotted" } }, "a.b": { id: "dotted" } },
      { on: { GO: ".m" } },
    );
    expect(generatePaths(machine).map(({ title }) => title)).toEqual(["#m GO"]);
    expect(surveyOf(machine).coverage.states.total).toBe(2);
  });
});

describe("the Vitest helper", () => {
  const door = chart({
    shut: { on: { OPEN: "open", KNOCK: "shut" } },
    open: { after: { 900: "shut" }, on: { KNOCK: "open" } },
  });
  const harness = {
    start: () => ({ isOpen: false, knocks: 0 }),
    events: {
      OPEN: (subject) => (subject.isOpen = true),
      KNOCK: (subject) => subject.knocks++,
      "after 900": (subject) => (subject.isOpen = false),
    },
    states: {
      shut: ({ isOpen }) => expect(isOpen).toBe(false),
      open: ({ isOpen }) => expect(isOpen).toBe(true),
    },
  };
  const longest = generatePaths(door).find((path) => typesOf(path) === "OPEN after 900");

  testPaths(door, { ...harness, walks: { count: 2 } });

  test("names an event that it cannot perform, and a state with no assertion", async () => {
    await expect(runPath(longest, { ...harness, events: {} })).rejects.toThrow(
      'no way to perform "OPEN"',
    );
    await expect(runPath(longest, { ...harness, states: { shut() {} } })).rejects.toThrow(
      "The state open has no assertion",
    );
  });

  test("cuts a random walk that fails down to the steps that matter", async () => {
    const OPEN = (subject) => (subject.isOpen = ++subject.opened < 3);
    const jams = {
      ...harness,
      start: () => ({ isOpen: false, opened: 0 }),
      events: { ...harness.events, OPEN },
    };
    const walk = randomWalk(door, {}, { seed: 3, length: 500 });
    expect(walk.steps).toHaveLength(500);
    await expect(runWalk(walk, jams, {})).rejects.toThrow(
      /^Step 5 went wrong: OPEN\n[^]*took shut OPEN/,
    );
  });
});
