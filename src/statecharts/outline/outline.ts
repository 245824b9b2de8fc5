import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from "xstate";
import { getStateNodes } from "xstate/graph";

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
  /** An event's type, `always`, `after DELAY`, `done ACTOR` or `error ACTOR`. */
  readonly trigger: string;
  readonly guard: string | null;
  /** The reason given to `refuse`, for a refusing transition. */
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

export const stateId = (node: AnyStateNode): string => node.path.join(".") || node.id;

export function guardOf({ guard }: AnyTransitionDefinition): string | null {
  if (guard === undefined) return null;
  if (typeof guard === "function") return guard.name;
  return typeof guard === "string" ? guard : guard.type;
}

function triggerOf(definition: AnyTransitionDefinition): string {
  if ("delay" in definition) return `after ${String(definition.delay)}`;
  return definition.eventType.replace(/^xstate\.(done|error)\.\w+\./, "$1 ") || "always";
}

function refusalOf({ actions }: AnyTransitionDefinition): string | null {
  const named = actions as readonly { type?: string; params?: unknown }[];
  const refuse = named.find((action) => action.type === "refuse");
  return refuse ? String(refuse.params) : null;
}

/** A state's own transitions for an event, in the order tried. The empty type means eventless. */
export const transitionsFor = (
  node: AnyStateNode,
  eventType: string,
): readonly AnyTransitionDefinition[] =>
  (eventType === "" ? node.always : node.transitions.get(eventType)) ?? [];

const ids = new WeakMap<AnyTransitionDefinition, string>();

/** Survives the adding and reordering of other transitions. Twins are told apart by `#2`, `#3`. */
export function transitionId(definition: AnyTransitionDefinition): string {
  let id = ids.get(definition);
  if (id === undefined) {
    const { source, eventType } = definition;
    const guard = guardOf(definition);
    const twins = transitionsFor(source, eventType).filter((other) => guardOf(other) === guard);
    const place = twins.indexOf(definition) + 1;
    id = [stateId(source), triggerOf(definition), guard && `[${guard}]`, place > 1 && `#${place}`]
      .filter(Boolean)
      .join(" ");
    ids.set(definition, id);
  }
  return id;
}

/** Reads the state nodes themselves, because `toDirectedGraph` leaves out eventless transitions. */
export function outlineOf(machine: AnyStateMachine): Outline {
  const nodes = getStateNodes(machine.root);
  const transitions = [machine.root, ...nodes]
    .flatMap((node) => [...node.transitions.keys(), ""].flatMap((on) => transitionsFor(node, on)))
    .map((definition) => ({
      id: transitionId(definition),
      source: stateId(definition.source),
      targets: definition.target?.map(stateId) ?? [],
      trigger: triggerOf(definition),
      guard: guardOf(definition),
      refusal: refusalOf(definition),
      definition,
    }));
  return {
    states: nodes.map((node) => ({ id: stateId(node), node })),
    transitions,
    guards: [...new Set(transitions.flatMap(({ guard }) => guard ?? []))],
  };
}
