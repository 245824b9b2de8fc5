import type {
  AnyEventObject,
  AnyMachineSnapshot,
  AnyStateNode,
  AnyTransitionDefinition,
  InspectedMicrostepEvent,
} from "xstate";
import { inertScope } from "../xstate-internals.ts";
import { guardOf, stateId, transitionId, transitionsFor } from "./outline.ts";

export interface Verdict {
  readonly transition: string;
  readonly guard: string;
  readonly passed: boolean;
}

/** One hop of the machine. An event makes one, and each eventless transition after it another. */
export interface Microstep {
  /** Ids of the transitions taken; none if nothing handles the event. */
  readonly transitions: readonly string[];
  /** The guards that were asked, in order. */
  readonly verdicts: readonly Verdict[];
  /** Ids of the states that are active afterwards, parents included. */
  readonly states: readonly string[];
  readonly snapshot: AnyMachineSnapshot;
}

const activeNodes = (snapshot: AnyMachineSnapshot): AnyStateNode[] =>
  snapshot._nodes.filter((node) => node.parent);

export const activeStates = (snapshot: AnyMachineSnapshot): string[] =>
  activeNodes(snapshot).map(stateId);

export const leavesOf = (snapshot: AnyMachineSnapshot): AnyStateNode[] =>
  activeNodes(snapshot).filter((node) => node.type === "atomic" || node.type === "final");

/** XState tries a leaf's transitions in order and then its parents', so those passed over failed. */
export function verdictsOn(
  leaves: readonly AnyStateNode[],
  eventType: string,
  taken: readonly AnyTransitionDefinition[],
): Verdict[] {
  const verdicts: Verdict[] = [];
  for (const leaf of leaves) {
    search: for (let node: AnyStateNode | undefined = leaf; node; node = node.parent) {
      for (const definition of transitionsFor(node, eventType)) {
        const guard = guardOf(definition);
        const passed = taken.includes(definition);
        if (guard !== null) verdicts.push({ transition: transitionId(definition), guard, passed });
        if (passed) break search;
      }
    }
  }
  return verdicts;
}

/** Reads what an actor's `inspect` reported. `before` is undefined for an actor that is starting. */
export function readMicrosteps(
  before: AnyMachineSnapshot | undefined,
  reports: readonly InspectedMicrostepEvent[],
): Microstep[] {
  return reports.map(({ event, snapshot, _transitions: taken }, index) => {
    const from = (reports[index - 1]?.snapshot as AnyMachineSnapshot | undefined) ?? before;
    const leaves = from ? leavesOf(from) : taken.map(({ source }) => source);
    return {
      transitions: taken.map(transitionId),
      verdicts: verdictsOn(leaves, taken[0]?.eventType ?? event.type, taken),
      states: activeStates(snapshot as AnyMachineSnapshot),
      snapshot: snapshot as AnyMachineSnapshot,
    };
  });
}

const reports: InspectedMicrostepEvent[] = [];
// `getMicrosteps` does not give the transitions, and inspection does.
const listening = inertScope((report) => {
  if (report.type === "@xstate.microstep") reports.push(report);
});

/** What one event would do, without side effects. The last microstep holds the next snapshot. */
export function microstepsOf(snapshot: AnyMachineSnapshot, event: AnyEventObject): Microstep[] {
  const start = reports.length;
  snapshot.machine.transition(snapshot, event, listening);
  return readMicrosteps(snapshot, reports.splice(start));
}
