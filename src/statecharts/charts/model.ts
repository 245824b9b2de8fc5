import type { AnyStateMachine, AnyStateNode } from "xstate";
import { capitalised } from "../../../machines/words.ts";
import { type OutlineTransition, outlineOf, stateId, transitionsFor } from "../outline/outline.ts";

export interface ChartTransition extends Omit<OutlineTransition, "definition"> {
  /** XState's name for the event; empty for an eventless transition. */
  readonly eventType: string;
  /** Its place, from 1, among several for one event, which are tried in order; otherwise null. */
  readonly rank: number | null;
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
}

type Action = string | { readonly type: string } | { readonly name: string };

function nameOf(action: Action): string {
  if (typeof action === "string") return action;
  return "type" in action ? action.type : action.name || "inline";
}

/** Leaves out the timers that XState adds for `after`. */
const actionNames = (actions: readonly Action[]): string[] =>
  actions.map(nameOf).filter((name) => name !== "xstate.raise" && name !== "xstate.cancel");

function readTransition({ definition, ...outline }: OutlineTransition): ChartTransition {
  const { source, eventType, actions, description = "" } = definition;
  const rivals = transitionsFor(source, eventType);
  const rank = rivals.length > 1 ? rivals.indexOf(definition) + 1 : null;
  return { ...outline, eventType, rank, actions: actionNames(actions), description };
}

function readState(node: AnyStateNode, transitions: readonly ChartTransition[]): ChartState {
  const states = Object.values(node.states).map((child) => readState(child, transitions));
  return {
    id: stateId(node),
    name: node.key,
    type: node.type,
    description: node.description ?? "",
    tags: node.tags,
    entry: actionNames(node.entry),
    exit: actionNames(node.exit),
    invoke: node.invoke.map(({ id, src }) => (typeof src === "string" ? src : id)),
    isDiagram: states.length > 0 && (!node.parent || node.config.id !== undefined),
    initial: node.type === "compound" ? stateId(node.initial.target[0]!) : null,
    transitions: transitions.filter(({ source }) => source === stateId(node)),
    states,
  };
}

function lineages(state: ChartState, ancestors: readonly ChartState[]): ChartState[][] {
  const line = [...ancestors, state];
  return [line, ...state.states.flatMap((child) => lineages(child, line))];
}

export function chartOf(machine: AnyStateMachine): Chart {
  const transitions = outlineOf(machine).transitions.map(readTransition);
  const root = readState(machine.root, transitions);
  const lines = lineages(root, []);
  const states = lines.map((line) => line.at(-1)!);
  return {
    root,
    states: new Map(states.map((state) => [state.id, state])),
    transitions: new Map(transitions.map((transition) => [transition.id, transition])),
    lineage: new Map(lines.map((line) => [line.at(-1)!.id, line])),
  };
}

/** `playerTurn` as "Player turn". */
export const titleOf = (name: string): string =>
  capitalised(name.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`));
