import type { AnyStateMachine } from "xstate";
import { outlineOf } from "../outline/outline.ts";
import { isHinted, type Slot, slotOf } from "./events.ts";
import { Explorer } from "./explorer.ts";
import { contextKeysIn, literalsIn, sourceOf } from "./guard-source.ts";
import type { AnyHints } from "./hints.ts";

// Where there is no hint, data is made up. The machine is handed objects that note which fields it
// asks for, and those are then filled with the numbers and words that its guards mention.

/** The fields that the machine has asked a value for, and the fields of those. */
type FieldTree = Map<string, FieldTree>;

/** A part of the hints that was left out: the input, or the data of one slot. */
interface Omission {
  readonly slot: Slot | null;
  readonly shape: FieldTree;
}

/** Each round can see one level further into the data, or one event further into the chart. */
const MOST_ROUNDS = 6;
/** Every sample is tried in every position, so the gaps share this many. */
const ALL_SAMPLES = 120;
const FEWEST_SAMPLES = 7;
const NOT_FIELDS = new Set(["toJSON", "then"]);

/** For a field of which a method such as `trim` or `map` was asked, a value that has it. */
const withMethod = new WeakMap<FieldTree, unknown>();

/** `copied` are the fields to assume if the value is copied whole, which would hide who reads them. */
function spyOn(value: unknown, shape: FieldTree, isEvent = false, copied: string[] = []): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  const fieldOf = (key: string): FieldTree => shape.get(key) ?? shape.set(key, new Map()).get(key)!;
  return new Proxy(value as Record<string, unknown>, {
    get(target, key) {
      const isField = typeof key === "string" && !NOT_FIELDS.has(key) && !(key in {});
      if (!isField || (isEvent && key === "type")) return Reflect.get(target, key);
      const owner = isEvent ? undefined : ["1", []].find((each) => key in Object(each));
      if (owner) withMethod.set(shape, owner);
      return owner ? undefined : spyOn(target[key], fieldOf(key));
    },
    ownKeys(target) {
      copied.forEach(fieldOf);
      return Reflect.ownKeys(target);
    },
  });
}

const leavesOf = (shape: FieldTree, name: string): [FieldTree, string][] =>
  shape.size === 0 ? [[shape, name]] : [...shape].flatMap(([key, field]) => leavesOf(field, key));

const sizeOf = (shape: FieldTree): number =>
  [...shape.values()].reduce((sum, field) => sum + sizeOf(field), 1);

const fill = (shape: FieldTree, valueOf: (leaf: FieldTree) => unknown): unknown =>
  shape.size === 0
    ? valueOf(shape)
    : Object.fromEntries([...shape].map(([key, field]) => [key, fill(field, valueOf)]));

/** Likeliest first: what the guards that mention the field mention, then each type, then the rest. */
function valuesFor(field: string, guards: readonly string[], held: readonly unknown[]): unknown[] {
  const own = guards.filter((source) => source.toLowerCase().includes(field.toLowerCase()));
  const ofEachType = ["text", false, true, undefined, 1000, [], "1", 0, 2, ""];
  return [
    ...new Set([
      1,
      ...own.flatMap(literalsIn),
      ...ofEachType,
      ...held,
      ...guards.flatMap(literalsIn),
    ]),
  ];
}

/** For each rank of value: every field at that rank, and then each field alone, among first values. */
function* samplesOf({ shape, slot }: Omission, valuesOf: (field: string) => unknown[]): Generator {
  const leaves = leavesOf(shape, slot?.group.slice(0, -1) ?? "input");
  const values = new Map(
    leaves.map(([leaf, name]) => [
      leaf,
      [...(withMethod.has(leaf) ? [withMethod.get(leaf)] : []), ...valuesOf(name)],
    ]),
  );
  const ranks = Math.max(...[...values.values()].map(({ length }) => length));
  const valueAt = (leaf: FieldTree, rank: number): unknown =>
    values.get(leaf)![rank % values.get(leaf)!.length];
  for (let rank = 0; rank < ranks; rank++) {
    yield fill(shape, (leaf) => valueAt(leaf, rank));
    if (rank === 0 || leaves.length === 1) continue;
    for (const [odd] of leaves) yield fill(shape, (leaf) => valueAt(leaf, leaf === odd ? rank : 0));
  }
}

function gapsIn(machine: AnyStateMachine, hints: AnyHints): Omission[] {
  const slots = outlineOf(machine)
    .transitions.filter(({ kind }) => kind !== "after")
    .flatMap(({ definition }) => slotOf(definition) ?? [])
    .filter((slot) => !isHinted(slot, hints));
  const distinct = new Map(slots.map((slot) => [`${slot.group} ${slot.names[0]}`, slot]));
  const inputs = hints.inputs ? [] : [null];
  return [...inputs, ...distinct.values()].map((slot) => ({ slot, shape: new Map() }));
}

function filled(
  hints: AnyHints,
  gaps: Omission[],
  samplesIn: (gap: Omission) => unknown[],
): AnyHints {
  return gaps.reduce((all, gap) => {
    // What the machine was not seen to read is best left out, and what it was is best put in.
    const [bare, made] = [gap.slot?.bare, samplesIn(gap)];
    const samples = gap.shape.size > 0 ? [...made, bare] : [bare, ...made];
    if (!gap.slot) return { ...all, inputs: samples };
    const { group, names } = gap.slot;
    return { ...all, [group]: { ...all[group], [names[0]!]: samples } };
  }, hints);
}

/** The hints, with made-up data for the input, payloads and outputs that they leave out. */
export function withGuesses(machine: AnyStateMachine, hints: AnyHints): AnyHints {
  const gaps = gapsIn(machine, hints);
  const sources = outlineOf(machine).transitions.flatMap(
    ({ definition }) => sourceOf(definition.guard, machine) || [],
  );
  const guards = [...new Set(sources)];
  const values = new Map<string, unknown[]>();
  const valuesOf = (field: string): unknown[] =>
    values.get(field) ?? values.set(field, valuesFor(field, guards, held)).get(field)!;
  const held = Object.values(machine.config.context ?? {}).filter(
    (each) => typeof each === "string",
  );
  const isPayload = ({ slot }: Omission): boolean => slot?.group === "payloads";
  // An input or an actor's result may be used whole, and so shows no field.
  const isOpen = (gap: Omission): boolean => gap.shape.size > 0 || !isPayload(gap);
  const size = (): number => gaps.reduce((sum, { shape }) => sum + sizeOf(shape), 0);

  function samples(gap: Omission): unknown[] {
    if (!isOpen(gap)) return [];
    const share = ALL_SAMPLES / gaps.filter(isOpen).length;
    const all = [...samplesOf(gap, valuesOf)];
    return all.slice(0, Math.max(FEWEST_SAMPLES, share));
  }

  const spies = (gap: Omission): unknown[] =>
    [fill(gap.shape, () => ({})), ...samples(gap)].map((sample) =>
      isPayload(gap)
        ? spyOn(gap.slot!.event(sample, gap.slot!.names[0]!), gap.shape, true)
        : spyOn(sample, gap.shape, false, gap.slot ? [] : guards.flatMap(contextKeysIn)),
    );

  for (let round = 0, known = 0; round < MOST_ROUNDS && size() > known; round++) {
    known = size();
    new Explorer(machine, { ...filled(hints, gaps, spies), thorough: false }).glance();
  }
  return filled(hints, gaps.filter(isOpen), samples);
}
