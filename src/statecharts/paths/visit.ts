import type { AnyEventObject, AnyStateMachine, AnyTransitionDefinition } from "xstate";
import { initialMicrosteps, type Microstep, microstepsOf } from "../outline/microsteps.ts";
import { lineOf, transitionId, transitionsFor, transitionsOf } from "../outline/outline.ts";
import { activeNodes, readEventType } from "../xstate-internals.ts";
import { candidateEvents } from "./events.ts";
import type { AnyHints, Hop } from "./hints.ts";

/** A hop, and the way to it. Visits share their beginnings, so they form a tree. */
export interface Visit extends Hop {
  readonly input: unknown;
  /** Undefined for the machine's start. */
  readonly previous: Visit | undefined;
  /** The number of events since the start. */
  readonly depth: number;
  readonly microsteps: readonly Microstep[];
  /** For each timer that has fired and actor that has ended in a state not yet left, a transition. */
  readonly spent: readonly AnyTransitionDefinition[];
}

/** Throws if the machine cannot start with this input. */
export function firstVisit(machine: AnyStateMachine, input: unknown): Visit {
  const microsteps = initialMicrosteps(machine, input);
  const [{ event }, after] = [microsteps[0]!, microsteps.at(-1)!.snapshot];
  const start = { input, previous: undefined, depth: 0, spent: [] };
  return { ...start, before: after, event, after, microsteps };
}

/** An actor's success and its failure have the same key, since only one of them can happen. */
function onceKey(eventType: string): string | null {
  const { kind, subject } = readEventType(eventType);
  return ["after", "done", "error"].includes(kind) ? subject : null;
}

const isSpent = ({ spent }: Visit, event: AnyEventObject): boolean =>
  spent.some(({ eventType }) => onceKey(eventType) === onceKey(event.type));

/** The events that can come next. */
export const eventsAt = (visit: Visit, hints: AnyHints): AnyEventObject[] =>
  candidateEvents(visit.after, hints).filter((event) => !isSpent(visit, event));

function spentAfter(from: Visit, event: AnyEventObject, microsteps: Microstep[]): Visit["spent"] {
  const fired = onceKey(event.type)
    ? activeNodes(from.after).flatMap((node) => node.transitions.get(event.type)?.[0] ?? [])
    : [];
  return [...from.spent, ...fired].filter(({ source }) => {
    const restarts = lineOf(source)
      .flatMap(transitionsOf)
      .filter((each) => each.target && (each.reenter || each.source !== source))
      .map(transitionId);
    return microsteps.every(
      ({ snapshot, transitions }) =>
        activeNodes(snapshot).includes(source) && !transitions.some((id) => restarts.includes(id)),
    );
  });
}

/** Throws if the machine throws, or fails because nothing handles an actor's error. */
export function nextVisit(previous: Visit, event: AnyEventObject): Visit {
  const { input, depth, after: before } = previous;
  const microsteps = microstepsOf(before, event);
  const after = microsteps.at(-1)!.snapshot;
  if (after.status === "error") throw new Error("No transition handles the actor's error");
  const spent = spentAfter(previous, event, microsteps);
  return { input, previous, depth: depth + 1, before, event, after, microsteps, spent };
}

/** The visits from the machine's start to this one. */
export function visitsTo(last: Visit): Visit[] {
  const visits = [];
  for (let visit: Visit | undefined = last; visit; visit = visit.previous) visits.push(visit);
  return visits.reverse();
}

/** Undefined if one of the events cannot happen, or throws. */
export function revisit(from: Visit, events: readonly AnyEventObject[]): Visit | undefined {
  try {
    let visit = from;
    for (const event of events) {
      const { after } = visit;
      const isHandled = activeNodes(after).some(
        (node) => transitionsFor(node, event.type).length > 0,
      );
      if (after.status !== "active" || !isHandled || isSpent(visit, event)) return undefined;
      visit = nextVisit(visit, event);
    }
    return visit;
  } catch {
    return undefined;
  }
}
