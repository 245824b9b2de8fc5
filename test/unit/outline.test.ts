import { createRequire } from "node:module";
import { describe, expect, test, vi } from "vitest";
import * as own from "xstate";
import { initialMicrosteps, microstepsOf } from "../../src/statecharts/outline/microsteps.ts";
import { missingNames } from "../../src/statecharts/outline/missing.ts";
import { actionNames } from "../../src/statecharts/outline/names.ts";
import { outlineOf } from "../../src/statecharts/outline/outline.ts";
import { builtInEvent, transitionsOn } from "../../src/statecharts/xstate-internals.ts";

// The minified build is a second copy, with classes of its own and its functions renamed.
const minified = createRequire(import.meta.url)("../../node_modules/xstate/dist/xstate.umd.min.js");

const start = (machine, input?) => initialMicrosteps(machine, input).at(-1).snapshot;
const taken = (snapshot, type) => microstepsOf(snapshot, { type }).flatMap((m) => m.transitions);

// These also pin what xstate-internals.ts assumes, and so fail if an upgrade changes it.
describe.each([
  ["the project's XState", own],
  ["another copy of XState", minified],
])("with %s", (_name, xstate) => {
  const { and, assign, createActor, createMachine, fromPromise, not, or, raise } = xstate;
  const { sendParent, setup, stateIn } = xstate;

  test("every kind of transition and guard has a readable id", () => {
    const isLate = () => true;
    const machine = createMachine({
      id: "shop",
      initial: "open",
      states: {
        open: {
          invoke: [
            { src: "pay", onDone: "shut", onError: "shut", onSnapshot: {} },
            { src: fromPromise(async () => 1), onDone: "shut" },
          ],
          on: {
            BUY: [
              { guard: and(["isPaid", not(or([isLate, stateIn({ shut: "dark" })]))]) },
              { guard: { type: "isAbove", params: 3 } },
              { guard: ({ context }) => context.count > 3 },
              {},
              { meta: { refusal: "soldOut" } },
            ],
          },
          after: { 500: "shut" },
        },
        shut: { initial: "dark", states: { dark: { type: "final" } }, onDone: "open" },
      },
    });
    const { transitions } = outlineOf(machine);
    expect(transitions.map(({ id, kind }) => `${kind}: ${id}`)).toEqual([
      "event: open BUY [isPaid and not (isLate or in shut.dark)]",
      "event: open BUY [isAbove(3)]",
      "event: open BUY [context.count > 3]",
      "event: open BUY",
      "event: open BUY #2",
      "done: open done pay",
      "error: open error pay",
      "snapshot: open snapshot pay",
      "done: open done actor",
      "after: open after 500",
      "stateDone: shut done shut",
    ]);
    expect(transitions.flatMap(({ refusal }) => refusal ?? [])).toEqual(["soldOut"]);
  });

  test("actions have readable names, and timers are not actions", () => {
    const entry = ["log", assign({ a: 1, b: 2 }), raise({ type: "GO" }), () => {}];
    const { root } = createMachine({ entry, after: { 5: {} } });
    expect(actionNames(root.entry)).toEqual(["log", "assign a, b", "raise GO", "inline"]);
    expect(actionNames(root.exit)).toEqual([]);
  });

  test("a step runs no effect, and leaves a live actor's children alone", () => {
    const effect = vi.fn<() => Promise<never>>(() => new Promise(() => {}));
    const machine = createMachine({
      context: { was: null },
      initial: "busy",
      states: {
        busy: {
          invoke: { id: "job", systemId: "job", src: fromPromise(effect), onDone: "told" },
          on: { AGAIN: { target: "busy", reenter: true, actions: effect } },
        },
        told: {
          entry: [
            sendParent({ type: "TOLD" }),
            assign({ was: ({ self }) => self.getSnapshot().value }),
          ],
        },
      },
    });
    const again = microstepsOf(start(machine), { type: "AGAIN" }).at(-1).snapshot;
    expect(effect).not.toHaveBeenCalled();
    expect(transitionsOn(again, { type: "AGAIN" })).toMatchObject([{ reenter: true }]);

    const live = createActor(machine).start().getSnapshot();
    const [{ snapshot }] = microstepsOf(live, { type: builtInEvent.done("job") });
    expect(snapshot).toMatchObject({ value: "told", context: { was: "busy" } });
    expect(live.children.job.getSnapshot().status).toBe("active");
    expect(effect).toHaveBeenCalledOnce();
  });

  test("microsteps follow wildcards, raised events and the regions of a parallel state", () => {
    const machine = setup({ guards: { no: () => false, yes: () => true } }).createMachine({
      id: "m",
      type: "parallel",
      on: { "key.up": { guard: "no" }, RAISED: { guard: "yes" } },
      states: {
        left: { on: { "*": { guard: "no" }, "key.*": { actions: raise({ type: "RAISED" }) } } },
        right: { on: { "key.up": { guard: "no" } } },
      },
    });
    const told = microstepsOf(start(machine), { type: "key.up" }).map((step) => [
      step.event.type,
      step.transitions,
      step.answers.map(({ transition, passed }) => `${transition} ${passed}`),
    ]);
    expect(told).toEqual([
      ["key.up", ["left key.*"], ["right key.up [no] false"]],
      ["RAISED", ["m RAISED [yes]"], ["left * [no] false", "m RAISED [yes] true"]],
    ]);
  });

  test("of two regions' transitions that conflict, only the first is taken", () => {
    const states = { a: { on: { GO: "#m.x" } }, b: { on: { GO: "#m.y" } } };
    const machine = createMachine({
      id: "m",
      initial: "both",
      states: { both: { type: "parallel", states }, x: {}, y: {} },
    });
    expect(taken(start(machine), "GO")).toEqual(["both.a GO"]);
  });

  test("the start shows the states passed through, and a child's steps are not its parent's", () => {
    const child = createMachine({ initial: "x", states: { x: { always: "y" }, y: {} } });
    const machine = createMachine({
      initial: "a",
      states: { a: { always: "b" }, b: { invoke: { src: child } } },
    });
    const told = initialMicrosteps(machine).map(({ transitions, states }) => [transitions, states]);
    expect(told).toEqual([
      [[], ["a"]],
      [["a always"], ["b"]],
    ]);
  });

  test("an endless loop is named", () => {
    const machine = createMachine({
      initial: "a",
      states: { a: { on: { GO: "b" } }, b: { always: "c" }, c: { always: "b" } },
    });
    expect(() => taken(start(machine), "GO")).toThrow(/never comes to rest.* c always/);
  });

  test("missing guards, actions, actors and delays are named", () => {
    const machine = setup({ guards: { both: and(["inner", () => true]) } }).createMachine({
      initial: "a",
      states: {
        a: {
          entry: "greet",
          invoke: [{ src: "load" }, { src: fromPromise(async () => 1) }],
          after: { soon: {}, 10: {} },
          on: { GO: { guard: not("both"), actions: { type: "sav" } } },
        },
      },
    });
    const missing = missingNames(machine);
    expect(missing.map(({ kind, name }) => `${kind} ${name}`).join()).toBe(
      "action greet,actor load,delay soon,guard inner,action sav",
    );
    expect(missing[3].message).toBe('The guard "inner" is not implemented. It is used by GO in a.');
  });
});
