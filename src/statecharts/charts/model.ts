import type { AnyStateMachine, AnyStateNode } from "xstate";
import { actionNames, actorName, stateId } from "../outline/names.ts";
import { nodesFrom, type OutlineTransition, outlineOf } from "../outline/outline.ts";
import { guardInWords } from "./plain-words.ts";

export interface ChartTransition extends Omit<OutlineTransition, "definition"> {
  /** XState's name for the event; empty for an eventless transition. */
  readonly eventType: string;
  /** Its place, from 1, among several for one event, which are tried in order; otherwise null. */
  readonly rank: number | null;
  /** The guard in plain words: `the card is face down`. */
  readonly guardDescription: string | null;
  readonly actions: readonly string[];
  readonly description: string;
}

export interface ChartState {
  readonly id: string;
  readonly name: string;
  readonly type: AnyStateNode["type"];
  readonly description: string;
  readonly tags: readonly string[];
  readonly entry: readonly string[];
  readonly exit: readonly string[];
  readonly invoke: readonly string[];
  readonly history: "shallow" | "deep" | null;
  /** Where a history state leads while it remembers nothing, as its definition names the place. */
  readonly defaultTarget: string | null;
  /** A compound state that was given an id is a diagram: it has a tab, and is folded elsewhere. */
  readonly isDiagram: boolean;
  readonly initial: string | null;
  readonly transitions: readonly ChartTransition[];
  readonly states: readonly ChartState[];
}

/** A machine's definition as plain data, with look-ups. */
export interface Chart {
  readonly root: ChartState;
  readonly states: ReadonlyMap<string, ChartState>;
  readonly transitions: ReadonlyMap<string, ChartTransition>;
  /** For each state, its ancestors from the root down, and then itself. */
  readonly lineage: ReadonlyMap<string, readonly ChartState[]>;
  /** Plain words for named guards, which any state may give as `meta: { guards }`. */
  readonly guardDescriptions: ReadonlyMap<string, string>;
}

const guardDescriptionsOf = ({ root }: AnyStateMachine): Map<string, string> =>
  new Map(
    nodesFrom(root)
      .flatMap(({ meta }) => Object.entries(meta?.guards ?? {}))
      .filter((entry): entry is [string, string] => typeof entry[1] === "string"),
  );

function readTransition(
  { definition, ...outline }: OutlineTransition,
  guardDescriptions: Chart["guardDescriptions"],
): ChartTransition {
  const { source, eventType, guard, actions, description = "" } = definition;
  const rivals = eventType === "" ? source.always! : source.transitions.get(eventType)!;
  return {
    ...outline,
    eventType,
    rank: rivals.length > 1 ? rivals.indexOf(definition) + 1 : null,
    guardDescription: guard === undefined ? null : guardInWords(guard, guardDescriptions),
    actions: actionNames(actions),
    description,
  };
}

function readState(node: AnyStateNode, transitions: readonly ChartTransition[]): ChartState {
  const id = stateId(node);
  const states = Object.values(node.states).map((child) => readState(child, transitions));
  const initial = node.type === "compound" ? node.initial.target[0] : undefined;
  return {
    id,
    name: node.parent ? node.key : node.id,
    type: node.type,
    description: node.description ?? "",
    tags: node.tags,
    entry: actionNames(node.entry),
    exit: actionNames(node.exit),
    invoke: node.invoke.map((invocation) => actorName(node, invocation.id)),
    history: node.type === "history" ? node.history || "shallow" : null,
    defaultTarget: node.config.target ? String(node.config.target) : null,
    isDiagram: states.length > 0 && (!node.parent || node.config.id !== undefined),
    initial: initial ? stateId(initial) : null,
    transitions: transitions.filter(({ source }) => source === id),
    states,
  };
}

function lineages(state: ChartState, ancestors: readonly ChartState[]): ChartState[][] {
  const line = [...ancestors, state];
  return [line, ...state.states.flatMap((child) => lineages(child, line))];
}

export function chartOf(machine: AnyStateMachine): Chart {
  const guardDescriptions = guardDescriptionsOf(machine);
  const transitions = outlineOf(machine).transitions.map((transition) =>
    readTransition(transition, guardDescriptions),
  );
  const root = readState(machine.root, transitions);
  const lines = lineages(root, []);
  const states = lines.map((line) => line.at(-1)!);
  return {
    root,
    states: new Map(states.map((state) => [state.id, state])),
    transitions: new Map(transitions.map((transition) => [transition.id, transition])),
    lineage: new Map(lines.map((line) => [line.at(-1)!.id, line])),
    guardDescriptions,
  };
}
