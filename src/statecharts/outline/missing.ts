import type { AnyStateMachine, AnyStateNode } from "xstate";
import { type Guard, isGivenName, readBuiltInGuard } from "../xstate-internals.ts";
import { type Action, stateId, triggerOf } from "./names.ts";
import { nodesFrom, transitionsOf } from "./outline.ts";

type Kind = "guard" | "action" | "actor" | "delay";

/** A name that the chart uses and that neither `setup` nor `provide` gives a meaning. */
export interface MissingName {
  readonly kind: Kind;
  readonly name: string;
  readonly state: string;
  /** A whole sentence that names it and its place. */
  readonly message: string;
}

/** The names that a guard uses, through `and`, `or`, `not` and other named guards. */
function guardsIn(guard: Guard | undefined, machine: AnyStateMachine): string[] {
  if (guard === undefined) return [];
  if (typeof guard === "function") {
    const builtIn = readBuiltInGuard(guard);
    const parts = builtIn && "guards" in builtIn ? builtIn.guards : [];
    return parts.flatMap((part) => guardsIn(part, machine));
  }
  const name = typeof guard === "string" ? guard : guard.type;
  return [name, ...guardsIn(machine.implementations.guards[name], machine)];
}

const namedActions = (actions: readonly Action[]): string[] =>
  actions.flatMap((action) => {
    if (typeof action === "function") return [];
    return typeof action === "string" ? action : action.type;
  });

function missingIn(node: AnyStateNode, machine: AnyStateMachine): MissingName[] {
  const state = stateId(node);
  const check = (kind: Kind, names: readonly unknown[], place: string): MissingName[] =>
    [...new Set(names)]
      .filter((name) => typeof name === "string")
      .filter((name) => isGivenName(name) && !machine.implementations[`${kind}s`][name])
      .map((name) => {
        const message = `The ${kind} "${name}" is not implemented. It is used ${place} ${state}.`;
        return { kind, name, state, message };
      });
  const ownActions = [...node.entry, ...node.exit, ...node.initial.actions];
  const sources = node.invoke.map(({ src }) => src);
  const delays = node.after.map(({ delay }) => delay);
  return [
    ...check("action", namedActions(ownActions), "on entering or leaving"),
    ...check("actor", sources, "by"),
    ...check("delay", delays, "by"),
    ...transitionsOf(node).flatMap((definition) => {
      const place = `by ${triggerOf(definition)} in`;
      return [
        ...check("guard", guardsIn(definition.guard, machine), place),
        ...check("action", namedActions(definition.actions), place),
      ];
    }),
  ];
}

/** XState passes over a misspelt action in silence, and finds a misspelt guard only when asking it. */
export const missingNames = (machine: AnyStateMachine): MissingName[] =>
  nodesFrom(machine.root).flatMap((node) => missingIn(node, machine));
