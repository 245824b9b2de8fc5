import type { AnyEventObject, AnyMachineSnapshot, AnyTransitionDefinition } from "xstate";
import { actorName } from "../outline/names.ts";
import { matchesWildcard } from "../outline/outline.ts";
import { activeNodes, readEventType } from "../xstate-internals.ts";
import type { AnyHints } from "./hints.ts";

/** Where the hints keep the data for one kind of event, such as `payloads` and `PAY`. */
export interface Slot {
  readonly group: "payloads" | "outputs" | "errors" | "snapshots";
  /** The names that the chart gives it. The first is the one to suggest. */
  readonly names: readonly string[];
  /** What is tried where there is no hint. */
  readonly bare: unknown;
  answersTo(name: string): boolean;
  /** `name` is that of the hint, which for a wildcard gives the event's type. */
  event(sample: unknown, name: string): AnyEventObject;
}

const FROM_ACTORS = {
  done: { group: "outputs", field: "output", bare: undefined },
  error: { group: "errors", field: "error", bare: { name: "Error", message: "It failed" } },
  snapshot: { group: "snapshots", field: "snapshot", bare: { status: "active" } },
} as const;

/** Null for what nothing outside the machine can send: an eventless transition or a state's end. */
export function slotOf({ source, eventType }: AnyTransitionDefinition): Slot | null {
  const { kind, subject } = readEventType(eventType);
  if (eventType === "" || kind === "stateDone") return null;
  if (kind === "event" || kind === "after") {
    // A wildcard is there for the events that nothing names.
    const typeFor = (name: string): string => name.replace(/\*$/, "other");
    return {
      group: "payloads",
      names: [eventType],
      bare: {},
      answersTo: (name) => name === eventType || matchesWildcard(eventType, name),
      event: (payload, name) =>
        // A whole event is sent as it is.
        Object.hasOwn(payload as object, "type")
          ? (payload as AnyEventObject)
          : { type: typeFor(name), ...(payload as object) },
    };
  }
  const { group, field, bare } = FROM_ACTORS[kind];
  const { src } = source.invoke.find(({ id }) => id === subject) ?? {};
  const name = actorName(source, subject);
  const names = [name === "actor" ? subject : name, ...(typeof src === "string" ? [src] : [])];
  return {
    group,
    names,
    bare,
    answersTo: (other) => names.includes(other),
    event: (value) => ({ type: eventType, [field]: value, actorId: subject }),
  };
}

function eventsIn(slot: Slot, hints: AnyHints, snapshot: AnyMachineSnapshot): AnyEventObject[] {
  const hinted = Object.entries(hints[slot.group] ?? {}).filter(([name]) => slot.answersTo(name));
  const events = hinted.flatMap(([name, samples = []]) =>
    (typeof samples === "function" ? samples(snapshot) : samples).map((sample) =>
      slot.event(sample, name),
    ),
  );
  return isHinted(slot, hints) ? events : [...events, slot.event(slot.bare, slot.names[0]!)];
}

/** Every event that the active states handle, timers and actors' results included. */
export function candidateEvents(
  snapshot: AnyMachineSnapshot,
  hints: AnyHints = {},
): AnyEventObject[] {
  if (snapshot.status !== "active") return [];
  const firsts = activeNodes(snapshot)
    .toSorted((a, b) => b.path.length - a.path.length || a.order - b.order)
    .flatMap((node) => [...node.transitions.values()].flatMap((rivals) => rivals[0] ?? []));
  const byType = new Map(firsts.map((definition) => [definition.eventType, definition]));
  return [...byType.values()]
    .flatMap((definition) => slotOf(definition) ?? [])
    .flatMap((slot) => eventsIn(slot, hints, snapshot));
}

/** A transition of the active states that names this event. */
export const transitionNaming = (
  snapshot: AnyMachineSnapshot,
  { type }: AnyEventObject,
): AnyTransitionDefinition | undefined =>
  activeNodes(snapshot).flatMap((node) => node.transitions.get(type) ?? [])[0];

const hintName = (group: string, name: string): string =>
  /^[a-z_$][\w$]*$/i.test(name) ? `${group}.${name}` : `${group}[${JSON.stringify(name)}]`;

/** `payloads.PAY`, in a list that is empty for a transition that has no slot. */
export function hintNameOf(definition: AnyTransitionDefinition): string[] {
  const slot = slotOf(definition);
  return slot && !("delay" in definition) ? [hintName(slot.group, slot.names[0]!)] : [];
}

export const isHinted = ({ group, names }: Slot, hints: AnyHints): boolean =>
  names.some((name) => hints[group]?.[name]);
