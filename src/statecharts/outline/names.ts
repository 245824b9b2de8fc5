import type { AnyStateNode, AnyTransitionDefinition } from "xstate";
import {
  type Guard,
  isGivenName,
  readBuiltInAction,
  readBuiltInGuard,
  readEventType,
} from "../xstate-internals.ts";

const LONGEST_SOURCE = 60;

/** A chart never changes, and generating paths asks the same of it many thousands of times. */
export function remembered<Key extends object, Value>(
  compute: (key: Key) => Value,
): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => (values.has(key) ? values : values.set(key, compute(key))).get(key)!;
}

/**
 * The keys from the root down: `playerTurn.fillGap.confirm`. A dot within a key is escaped. The root
 * has the machine's id, after a `#` if one of its states has the same name.
 */
export const stateId = remembered(({ path, id, states }: AnyStateNode): string => {
  if (path.length > 0) return path.map((key) => key.replaceAll(".", "\\.")).join(".");
  return Object.hasOwn(states, id) ? `#${id}` : id;
});

/** A function's own name, or else what it returns: `context.count > 3`. */
function functionName(inline: { readonly name: string }, property: RegExp): string {
  // A function written in place is named after the property that holds it.
  if (inline.name && !property.test(inline.name)) return inline.name;
  const body = Function.prototype.toString
    .call(inline)
    .replace(/\s+/g, " ")
    .replace(/^[^(=]*(\(.*?\))? ?(=>|(?=\{)) ?/, "")
    .replace(/^\{ ?(?:return )?(.*?);? ?\}$/, "$1");
  return body.length > LONGEST_SOURCE ? `${body.slice(0, LONGEST_SOURCE - 1)}…` : body;
}

function withParams({ type, params }: { type: string; params?: unknown }): string {
  const isShown = params !== undefined && typeof params !== "function";
  return isShown ? `${type}(${JSON.stringify(params).replaceAll('"', "")})` : type;
}

/** `isPaid`, `isAbove(3)`, `isPaid and not (isLate or in paused)`, or an inline guard's source. */
export function guardName(guard: Guard, isPart = false): string {
  const builtIn = readBuiltInGuard(guard);
  if (!builtIn) {
    if (typeof guard === "string") return guard;
    if (typeof guard !== "function") return withParams(guard);
    const name = functionName(guard, /^guard$/);
    return isPart && name.includes(" ") ? `(${name})` : name;
  }
  if (builtIn.kind === "stateIn") {
    return `in ${JSON.stringify(builtIn.state).replace(/["{}]/g, "").replaceAll(":", ".")}`;
  }
  const parts = builtIn.guards.map((part) => guardName(part, true));
  if (builtIn.kind === "not") return `not ${parts[0]}`;
  return isPart ? `(${parts.join(` ${builtIn.kind} `)})` : parts.join(` ${builtIn.kind} `);
}

export type Action = AnyTransitionDefinition["actions"][number];

function actionName(action: Action): string {
  if (typeof action === "string") return action;
  const builtIn = readBuiltInAction(action);
  if (builtIn) return `${builtIn.kind} ${builtIn.eventType ?? builtIn.keys.join(", ")}`.trim();
  if (typeof action !== "function") return action.type;
  return /^(actions|entry|exit|)$/.test(action.name) ? "inline" : action.name;
}

/** `save`, `assign count`, `raise RETRY` or `inline`. It leaves out the timers of `after`. */
export const actionNames = (actions: readonly Action[]): string[] =>
  actions.filter((action) => !readBuiltInAction(action)?.isTimer).map(actionName);

/** An invoked actor's id if it was given one, or else the name of its logic, or else `actor`. */
export function actorName(node: AnyStateNode, actorId: string): string {
  const place = node.invoke.findIndex(({ id }) => id === actorId);
  const { id, src } = [node.config.invoke].flat()[place] ?? { id: actorId };
  return id ?? (typeof src === "string" && isGivenName(src) ? src : "actor");
}

/** An event's type, `always`, `after DELAY`, `done STATE`, or `done`, `error` or `snapshot ACTOR`. */
export function triggerOf(definition: AnyTransitionDefinition): string {
  const { source, eventType } = definition;
  const { kind, subject } = readEventType(eventType);
  if ("delay" in definition) return `after ${String(definition.delay)}`;
  if (kind === "event") return eventType || "always";
  if (kind === "stateDone") return `done ${subject === source.id ? source.key : subject}`;
  return `${kind} ${actorName(source, subject)}`;
}
