import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from "xstate";
import { type EventKind, readEventType } from "../xstate-internals.ts";
import { guardName, remembered, stateId, triggerOf } from "./names.ts";

export { stateId };

export interface OutlineState {
  /** The keys from the root down: `playerTurn.fillGap.confirm`. */
  readonly id: string;
  readonly node: AnyStateNode;
}

export interface OutlineTransition {
  /** The source, the trigger and the guard: `playerTurn.pickFromSquare TAKE [isFaceDown]`. */
  readonly id: string;
  readonly source: string;
  /** Empty for a transition that stays where it is. */
  readonly targets: readonly string[];
  readonly kind: EventKind | "always";
  /** An event's type, `always`, `after DELAY`, `done ACTOR` or `error ACTOR`. */
  readonly trigger: string;
  readonly guard: string | null;
  /** The reason in `meta.refusal`, for a transition that is there to turn its event down. */
  readonly refusal: string | null;
  readonly definition: AnyTransitionDefinition;
}

/** Everything in a machine that a test can reach, in document order. */
export interface Outline {
  /** Without the root. */
  readonly states: readonly OutlineState[];
  readonly transitions: readonly OutlineTransition[];
  readonly guards: readonly string[];
}

export const guardOf = remembered(({ guard }: AnyTransitionDefinition): string | null =>
  guard === undefined ? null : guardName(guard),
);

const refusalOf = ({ meta }: AnyTransitionDefinition): string | null =>
  typeof meta?.refusal === "string" ? meta.refusal : null;

/** A state and every state within it, in document order. */
export const nodesFrom = (node: AnyStateNode): AnyStateNode[] => [
  node,
  ...Object.values(node.states).flatMap(nodesFrom),
];

/** A state, then its parent, and so on up to the root. */
export const lineOf: (node: AnyStateNode) => readonly AnyStateNode[] = remembered((node) =>
  node.parent ? [node, ...lineOf(node.parent)] : [node],
);

/** All of a state's own transitions, the eventless ones last. */
export const transitionsOf = (node: AnyStateNode): AnyTransitionDefinition[] =>
  [...node.transitions.values(), node.always ?? []].flat();

export const matchesWildcard = (key: string, eventType: string): boolean =>
  key === "*" || (key.endsWith(".*") && `${eventType}.`.startsWith(key.slice(0, -1)));

/**
 * A state's own transitions for an event, in the order tried: those that name it, and then the
 * wildcards that match it, longest first. The empty type means eventless.
 */
export function transitionsFor(
  node: AnyStateNode,
  eventType: string,
): readonly AnyTransitionDefinition[] {
  if (eventType === "") return node.always ?? [];
  const wildcards = [...node.transitions.keys()]
    .filter((key) => key !== eventType && matchesWildcard(key, eventType))
    .sort((a, b) => b.length - a.length);
  return [eventType, ...wildcards].flatMap((key) => node.transitions.get(key) ?? []);
}

const ids = new WeakMap<AnyTransitionDefinition, string>();

/** Survives the adding and reordering of other transitions. Twins are told apart by `#2`, `#3`. */
export function transitionId(definition: AnyTransitionDefinition): string {
  if (!ids.has(definition)) {
    const counts = new Map<string, number>();
    for (const sibling of transitionsOf(definition.source)) {
      const guard = guardOf(sibling);
      const id = `${stateId(sibling.source)} ${triggerOf(sibling)}${guard ? ` [${guard}]` : ""}`;
      const place = (counts.get(id) ?? 0) + 1;
      counts.set(id, place);
      ids.set(sibling, place > 1 ? `${id} #${place}` : id);
    }
  }
  return ids.get(definition)!;
}

/** Reads the state nodes themselves, because `toDirectedGraph` leaves out eventless transitions. */
export function outlineOf(machine: AnyStateMachine): Outline {
  const nodes = nodesFrom(machine.root);
  const transitions = nodes.flatMap(transitionsOf).map((definition): OutlineTransition => ({
    id: transitionId(definition),
    source: stateId(definition.source),
    targets: definition.target?.map(stateId) ?? [],
    kind: definition.eventType === "" ? "always" : readEventType(definition.eventType).kind,
    trigger: triggerOf(definition),
    guard: guardOf(definition),
    refusal: refusalOf(definition),
    definition,
  }));
  return {
    states: nodes.slice(1).map((node) => ({ id: stateId(node), node })),
    transitions,
    guards: [...new Set(transitions.flatMap(({ guard }) => guard ?? []))],
  };
}
