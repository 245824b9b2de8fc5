// All that the project knows of XState beyond its documented interface. It goes by shape and never
// by `instanceof`, because a machine may come from another copy of XState.
import {
  type AnyActorScope,
  type AnyEventObject,
  type AnyMachineSnapshot,
  type AnyStateNode,
  type AnyTransitionDefinition,
  createActor,
  fromTransition,
  type InspectedMicrostepEvent,
  type InspectionEvent,
} from "xstate";
import { evaluateGuard } from "xstate/guards";

const ignore = (): void => {};

/**
 * A scope in which a machine can take a transition with no side effects. XState's own
 * `transition` builds one at every call, which costs more than the transition does.
 */
export function inertScope(inspect?: (report: InspectionEvent) => void): AnyActorScope {
  const idle = fromTransition(ignore, undefined);
  // Stands in for a parent, and for any actor that is looked up by its `systemId`.
  const parent = createActor(idle, inspect && { inspect });
  const self = createActor(idle, { parent });
  return {
    self,
    system: Object.assign(self.system, { _set: ignore, get: () => parent }),
    id: self.id,
    sessionId: self.sessionId,
    logger: ignore,
    defer: ignore,
    emit: ignore,
    stopChild: ignore,
    actionExecutor: ignore,
  };
}

/** The transitions that an event would take. It asks the guards, and runs no action. */
export const transitionsOn = (
  snapshot: AnyMachineSnapshot,
  event: AnyEventObject,
): AnyTransitionDefinition[] => snapshot.machine.getTransitionData(snapshot, event);

/** The transitions that a microstep chose. */
export const transitionsIn = (report: InspectedMicrostepEvent): AnyTransitionDefinition[] =>
  report._transitions;

/** The active states, the root included. */
export const activeNodes = (snapshot: AnyMachineSnapshot): AnyStateNode[] => snapshot._nodes;

/** The types of the events that XState sends a machine. */
export const builtInEvent = {
  done: (actor: string): string => `xstate.done.actor.${actor}`,
  error: (actor: string): string => `xstate.error.actor.${actor}`,
  snapshot: (actor: string): string => `xstate.snapshot.${actor}`,
  init: "xstate.init",
  stop: "xstate.stop",
} as const;

/** A timer, an invoked actor's end or news, a state's end, or else an ordinary event. */
export type EventKind = "after" | "done" | "error" | "snapshot" | "stateDone" | "event";

/** What an event's type stands for. `subject` is the actor's or state's id, or the type itself. */
export function readEventType(type: string): { kind: EventKind; subject: string } {
  const [, prefix, subject = type] =
    /^xstate\.(after|done\.actor|done\.state|error\.actor|snapshot)\.(.+)/.exec(type) ?? [];
  const kind = prefix === "done.state" ? "stateDone" : (prefix?.split(".")[0] ?? "event");
  return { kind: kind as EventKind, subject };
}

/** False for the names that XState makes up for inline actors and its own actions. */
export const isGivenName = (name: string): boolean => !name.startsWith("xstate.");

export type Guard = NonNullable<AnyTransitionDefinition["guard"]>;

/** What a guard would say. One that throws, as it may when asked out of its place, says no. */
export function askGuard(
  guard: Guard,
  snapshot: AnyMachineSnapshot,
  event: AnyEventObject,
): boolean {
  try {
    return Boolean(evaluateGuard(guard, snapshot.context, event, snapshot));
  } catch {
    return false;
  }
}

export type BuiltInGuard =
  | { readonly kind: "and" | "or" | "not"; readonly guards: readonly Guard[] }
  | { readonly kind: "stateIn"; readonly state: unknown };

interface Checkable {
  readonly guards?: readonly Guard[];
  readonly stateValue?: unknown;
  check(snapshot: object, args: object, params: object): boolean;
}

/** Takes apart a guard made by `and`, `or`, `not` or `stateIn`. */
export function readBuiltInGuard(guard: Guard): BuiltInGuard | undefined {
  if (typeof guard !== "function" || !("check" in guard)) return undefined;
  const builtIn = guard as unknown as Checkable;
  if (!builtIn.guards) return { kind: "stateIn", state: builtIn.stateValue };
  // A minifier renames the functions, so they are told apart by what they answer.
  const answer = (...values: boolean[]): boolean =>
    builtIn.check({}, {}, { guards: values.map((value) => () => value) });
  return {
    kind: answer(false) ? "not" : answer(true, false) ? "or" : "and",
    guards: builtIn.guards,
  };
}

export interface BuiltInAction {
  /** `assign`, `raise`, `sendTo` and so on. */
  readonly kind: string;
  /** The type of the event that it raises, sends or emits, unless a function makes the event. */
  readonly eventType: string | undefined;
  /** The keys that an `assign` sets, unless a function makes them. */
  readonly keys: readonly string[];
  /** XState adds an entry and an exit action of its own for each `after`. */
  readonly isTimer: boolean;
}

/** Takes apart an action made by one of XState's action creators. */
export function readBuiltInAction(action: unknown): BuiltInAction | undefined {
  if (typeof action !== "function" || !("resolve" in action)) return undefined;
  const { type, event, assignment, id, sendId } = action as unknown as Record<string, never>;
  return {
    kind: String(type).replace("xstate.", ""),
    eventType: (event as AnyEventObject | undefined)?.type,
    keys: Object.keys(assignment ?? {}),
    isTimer: readEventType(String(id ?? sendId)).kind === "after",
  };
}
