import type { AnyStateMachine } from "xstate";
import { outlineOf } from "../outline/outline.ts";
import { type Guard, readBuiltInGuard } from "../xstate-internals.ts";
import { isHinted, type Slot, slotOf } from "./events.ts";
import { Explorer } from "./explorer.ts";
import type { AnyHints } from "./hints.ts";

// Where there is no hint, data is made up. The machine is handed objects that note which fields it
// asks for, and those are then filled with the numbers and words that its guards mention.

/** The fields that the machine has asked a value for, and the fields of those. */
type Shape = Map<string, Shape>;

/** Each round can see one level further into the data, or one event further into the chart. */
const MOST_ROUNDS = 6;
const MOST_SAMPLES = 60;
const NOT_FIELDS = new Set(["toJSON", "then", "constructor", "type"]);

/** The code of a guard and of those that it is made of. */
export function sourceOf(guard: Guard | undefined, machine: AnyStateMachine): string {
  if (guard === undefined) return "";
  if (typeof guard === "string") return sourceOf(machine.implementations.guards[guard], machine);
  if (typeof guard !== "function") {
    return `${sourceOf(guard.type, machine)} ${JSON.stringify(guard.params)}`;
  }
  const builtIn = readBuiltInGuard(guard);
  if (!builtIn) return String(guard);
  return "guards" in builtIn ? builtIn.guards.map((part) => sourceOf(part, machine)).join() : "";
}

/** Plain values of each type, the guards' words, their numbers with one on either side, and the context's words. */
function valuesFor(machine: AnyStateMachine): unknown[] {
  const source = outlineOf(machine)
    .transitions.map(({ definition }) => sourceOf(definition.guard, machine))
    .join("\n");
  const words = [...source.matchAll(/(["'`])(.*?)\1/g)].map(([, , word]) => word);
  const numbers = (source.match(/\b\d+(\.\d+|e\d+)?\b/g) ?? []).map(Number);
  const held = Object.values(machine.config.context ?? {}).filter(
    (value) => typeof value === "string",
  );
  const nearby = numbers.flatMap((number) => [number, number + 1, number - 1]);
  return [...new Set([1, "text", true, false, 0, 2, "1", "", [], ...words, ...nearby, ...held])];
}

function spyOn(value: unknown, shape: Shape, isNested = false): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return new Proxy(value as Record<string, unknown>, {
    get(target, key) {
      if (typeof key === "symbol" || NOT_FIELDS.has(key)) return Reflect.get(target, key);
      // Asking for `trim` or `map` shows that this should have been text or a list.
      const isMethod =
        key in Object.prototype || (isNested && (key in [] || key in String.prototype));
      if (isMethod) return Reflect.get(target, key);
      if (!shape.has(key)) shape.set(key, new Map());
      return spyOn(target[key], shape.get(key)!, true);
    },
  });
}

const leavesOf = (shape: Shape): Shape[] =>
  shape.size === 0 ? [shape] : [...shape.values()].flatMap(leavesOf);

const sizeOf = (shape: Shape): number =>
  [...shape.values()].reduce((sum, field) => sum + sizeOf(field), 1);

const fill = (shape: Shape, valueOf: (leaf: Shape) => unknown): unknown =>
  shape.size === 0
    ? valueOf(shape)
    : Object.fromEntries([...shape].map(([key, field]) => [key, fill(field, valueOf)]));

/** Every field alike, and then one field at a time differing from the rest. */
function samplesOf(shape: Shape, values: readonly unknown[]): unknown[] {
  const leaves = leavesOf(shape);
  const alike = values.map((value) => fill(shape, () => value));
  const apart = values
    .slice(1)
    .flatMap((value) =>
      leaves.map((odd) => fill(shape, (leaf) => (leaf === odd ? value : values[0]))),
    );
  return [...alike, ...(leaves.length > 1 ? apart : [])].slice(0, MOST_SAMPLES);
}

/** A part of the hints that was left out: the input, or the data of one slot. */
interface Gap {
  readonly slot: Slot | null;
  readonly shape: Shape;
}

function gapsIn(machine: AnyStateMachine, hints: AnyHints): Gap[] {
  const slots = outlineOf(machine)
    .transitions.filter(({ kind }) => kind !== "after")
    .flatMap(({ definition }) => slotOf(definition) ?? [])
    .filter((slot) => !isHinted(slot, hints));
  const distinct = new Map(slots.map((slot) => [`${slot.group} ${slot.names[0]}`, slot]));
  const inputs = hints.inputs ? [] : [null];
  return [...inputs, ...distinct.values()].map((slot) => ({ slot, shape: new Map() }));
}

function filled(hints: AnyHints, gaps: Gap[], samplesIn: (gap: Gap) => unknown[]): AnyHints {
  return gaps.reduce((all, gap) => {
    const samples = [gap.slot?.bare, ...samplesIn(gap)];
    if (!gap.slot) return { ...all, inputs: samples };
    const { group, names } = gap.slot;
    return { ...all, [group]: { ...all[group], [names[0]!]: samples } };
  }, hints);
}

/** The hints, with made-up data for the input, payloads and outputs that they leave out. */
export function withGuesses(machine: AnyStateMachine, hints: AnyHints): AnyHints {
  const gaps = gapsIn(machine, hints);
  const values = valuesFor(machine);
  const isPayload = ({ slot }: Gap): boolean => slot?.group === "payloads";
  const size = (): number => gaps.reduce((sum, { shape }) => sum + sizeOf(shape), 0);
  for (let round = 0, known = 0; round < MOST_ROUNDS && size() > known; round++) {
    known = size();
    const spies = (gap: Gap): unknown[] =>
      [
        fill(gap.shape, () => ({})),
        ...(isPayload(gap) && gap.shape.size === 0 ? [] : samplesOf(gap.shape, values)),
      ].map((sample) =>
        isPayload(gap)
          ? spyOn(gap.slot!.event(sample, gap.slot!.names[0]!), gap.shape)
          : spyOn(sample, gap.shape, true),
      );
    new Explorer(machine, { ...filled(hints, gaps, spies), thorough: false }).explore(0);
  }
  const read = gaps.filter((gap) => gap.shape.size > 0 || !isPayload(gap));
  return filled(hints, read, (gap) => samplesOf(gap.shape, values));
}
