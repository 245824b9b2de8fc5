import type {
  AnyEventObject,
  AnyMachineSnapshot,
  AnyStateMachine,
  AnyStateNode,
  AnyTransitionDefinition,
  InspectedMicrostepEvent,
} from "xstate";
import { activeNodes, builtInEvent, inertScope, transitionsIn } from "../xstate-internals.ts";
import { guardOf, lineOf, stateId, transitionId, transitionsFor } from "./outline.ts";

/** What a transition's guard said when it was asked. */
export interface GuardAnswer {
  readonly transition: string;
  readonly guard: string;
  readonly passed: boolean;
}

/** One hop of the machine. An event makes one, and each eventless or raised one after it another. */
export interface Microstep {
  /** The event that was sent, or the latest that the machine raised. */
  readonly event: AnyEventObject;
  /** Ids of the transitions taken; none if nothing handles the event. */
  readonly transitions: readonly string[];
  /** The guards that were asked, in order. */
  readonly answers: readonly GuardAnswer[];
  /** Ids of the states that are active afterwards, parents included. */
  readonly states: readonly string[];
  readonly snapshot: AnyMachineSnapshot;
}

/** Stops a machine whose eventless or raised transitions go round for ever. */
const MAX_MICROSTEPS = 1000;

export const activeStates = (snapshot: AnyMachineSnapshot): string[] =>
  activeNodes(snapshot).flatMap((node) => (node.parent ? stateId(node) : []));

export const leavesOf = (snapshot: AnyMachineSnapshot): AnyStateNode[] =>
  activeNodes(snapshot).filter((node) => node.type === "atomic" || node.type === "final");

/** XState tries a leaf's transitions in order and then its parents', so those passed over failed. */
export function answersOn(
  leaves: readonly AnyStateNode[],
  eventType: string,
  chosen: readonly AnyTransitionDefinition[],
): GuardAnswer[] {
  // An event that one region of a parallel state handles goes no higher.
  const above = eventType === "" ? [] : chosen.flatMap(({ source }) => lineOf(source).slice(1));
  const asked = leaves.flatMap((leaf) => {
    const inOrder = lineOf(leaf)
      .filter((node) => !above.includes(node))
      .flatMap((node) => transitionsFor(node, eventType));
    const last = inOrder.findIndex((each) => each.guard === undefined || chosen.includes(each));
    return last < 0 ? inOrder : inOrder.slice(0, last + 1);
  });
  return [...new Set(asked)].flatMap((definition) => {
    const guard = guardOf(definition);
    const passed = chosen.includes(definition);
    return guard === null ? [] : { transition: transitionId(definition), guard, passed };
  });
}

/** Where two regions choose transitions that conflict, XState reports both and takes one. */
const wasTaken = ({ target = [] }: AnyTransitionDefinition, after: AnyMachineSnapshot): boolean =>
  target.every((node) => node.type === "history" || activeNodes(after).includes(node));

/** Reads what an actor's `inspect` reported. `before` is undefined for an actor that is starting. */
export function readMicrosteps(
  before: AnyMachineSnapshot | undefined,
  reports: readonly InspectedMicrostepEvent[],
): Microstep[] {
  return reports.map((report, index) => {
    const snapshot = report.snapshot as AnyMachineSnapshot;
    const from = (reports[index - 1]?.snapshot as AnyMachineSnapshot | undefined) ?? before;
    const leaves = leavesOf(from ?? atInitialStates(snapshot.machine, snapshot.context));
    const chosen = transitionsIn(report);
    return {
      event: report.event,
      transitions: chosen.filter((each) => wasTaken(each, snapshot)).map(transitionId),
      answers: answersOn(leaves, chosen[0]?.eventType === "" ? "" : report.event.type, chosen),
      states: activeStates(snapshot),
      snapshot,
    };
  });
}

const atInitialStates = (machine: AnyStateMachine, context: unknown): AnyMachineSnapshot =>
  machine.resolveState({ value: {}, context });

let reports: InspectedMicrostepEvent[] = [];
let current: AnyMachineSnapshot | undefined;
// `getMicrosteps` does not give the transitions, and inspection does.
const listening = inertScope((report) => {
  if (report.type !== "@xstate.microstep" || report.actorRef !== listening.self) return;
  if (reports.push(report) <= MAX_MICROSTEPS) return;
  const loop = new Set(reports.slice(-20).flatMap(transitionsIn).map(transitionId));
  throw new Error(`The machine never comes to rest. It repeats ${[...loop].join(", ")}`);
});
listening.self.getSnapshot = () => current;

/** Keeps the reports of one step apart, for an action may step another machine. */
function listenTo<Result>(
  snapshot: AnyMachineSnapshot | undefined,
  step: () => Result,
): [Result, InspectedMicrostepEvent[]] {
  const outer = { reports, current };
  [reports, current] = [[], snapshot];
  try {
    return [step(), reports];
  } finally {
    ({ reports, current } = outer);
  }
}

/**
 * What one event would do. No effect runs, and no actor or timer starts. The last microstep holds
 * the next snapshot. It throws what the machine's guards and assignments throw.
 */
export function microstepsOf(snapshot: AnyMachineSnapshot, event: AnyEventObject): Microstep[] {
  const [, heard] = listenTo(snapshot, () =>
    snapshot.machine.transition(snapshot, event, listening),
  );
  return readMicrosteps(snapshot, heard);
}

/** How a machine would start, as `microstepsOf` tells it. The first enters the initial states. */
export function initialMicrosteps(machine: AnyStateMachine, input?: unknown): Microstep[] {
  const [start, heard] = listenTo(undefined, () => machine.getInitialSnapshot(listening, input));
  if (start.status === "error") throw start.error;
  const snapshot = heard.length > 0 ? atInitialStates(machine, start.context) : start;
  const event = { type: builtInEvent.init, input };
  return [
    { event, transitions: [], answers: [], states: activeStates(snapshot), snapshot },
    ...readMicrosteps(snapshot, heard),
  ];
}

/** The ids of the transitions in `microstepsOf`, for a caller that counts millions and needs no more. */
export function transitionsTaken(snapshot: AnyMachineSnapshot, event: AnyEventObject): string[] {
  const [, heard] = listenTo(snapshot, () =>
    snapshot.machine.transition(snapshot, event, listening),
  );
  return heard.flatMap((report) =>
    transitionsIn(report)
      .filter((each) => wasTaken(each, report.snapshot as AnyMachineSnapshot))
      .map(transitionId),
  );
}
