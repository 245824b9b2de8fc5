import type { AnyEventObject, AnyMachineSnapshot, AnyStateMachine } from "xstate";
import { type Diagram, diagramsOf } from "../../charts/diagrams.ts";
import { type Chart, chartOf } from "../../charts/model.ts";
import { initialMicrosteps, type Microstep, microstepsOf } from "../../outline/microsteps.ts";
import type { Path } from "../../paths/generate.ts";
import type { Hop } from "../../paths/hints.ts";

export interface TracedHop extends Hop {
  /** What was seen to happen. Without it, the event is put to the machine again. */
  readonly microsteps?: readonly Microstep[];
}

/** What one machine has been through, in an actor or in the sandbox. It is a plain value. */
export interface Timeline {
  readonly subject: Subject;
  readonly title: string;
  readonly start: AnyMachineSnapshot;
  /** The way to `start`, if it is known. */
  readonly opening?: readonly Microstep[];
  readonly hops: readonly TracedHop[];
}

/** A machine to inspect, and all that cannot be read from its chart. */
export interface Subject {
  readonly title: string;
  readonly machine: AnyStateMachine;
  readonly chart: Chart;
  readonly diagrams: readonly Diagram[];
  /** What the sandbox shows as the context. */
  contextOf(snapshot: AnyMachineSnapshot): unknown;
  /** The events worth asking the guards about, with their payloads. */
  eventsToTry(snapshot: AnyMachineSnapshot): AnyEventObject[];
  /** Where the sandbox starts. It may throw, as a machine does that lacks its input. */
  fresh(): Timeline;
  /** Ready-made ways through the chart. */
  paths(): readonly Path[];
  /** Words for an event that changed nothing. */
  explainRefusal?(hop: TracedHop): string | null;
  /** Who sent an event. */
  senderOf?(hop: TracedHop): string | null;
  /** Puts a typed event in the form that the machine takes, or throws to say what is wrong with it. */
  readTyped?(event: AnyEventObject, snapshot: AnyMachineSnapshot): AnyEventObject;
}

/** By definition, which a thousand spawned actors may share. */
const drawings = new WeakMap<object, Pick<Subject, "chart" | "diagrams">>();

export function drawingsOf(
  machine: AnyStateMachine,
): Pick<Subject, "machine" | "chart" | "diagrams"> {
  if (!drawings.has(machine.config)) {
    const chart = chartOf(machine);
    drawings.set(machine.config, { chart, diagrams: diagramsOf(chart) });
  }
  return { machine, ...drawings.get(machine.config)! };
}

export const snapshotAt = ({ start, hops }: Timeline, at: number): AnyMachineSnapshot =>
  hops[at - 1]?.after ?? start;

export const endOf = (timeline: Timeline): AnyMachineSnapshot =>
  snapshotAt(timeline, timeline.hops.length);

/** A machine that has just started. No effect runs. */
export function startedWith(subject: Subject, input: unknown, title: string): Timeline {
  const opening = initialMicrosteps(subject.machine, input);
  return { subject, title, start: opening.at(-1)!.snapshot, opening, hops: [] };
}

/** The timeline as far as `at`, and then one event. No effect runs. Throws if the machine does. */
export function sendAt(timeline: Timeline, at: number, event: AnyEventObject): Timeline {
  const before = snapshotAt(timeline, at);
  const microsteps = microstepsOf(before, event);
  const hop = { before, event, after: microsteps.at(-1)!.snapshot, microsteps };
  return { ...timeline, hops: [...timeline.hops.slice(0, at), hop] };
}

export const timelineOf = (subject: Subject, { title, input, steps }: Path): Timeline => ({
  ...startedWith(subject, input, title),
  hops: steps,
});
