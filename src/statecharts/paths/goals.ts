import type { AnyStateMachine } from "xstate";
import { answersOn, leavesOf, type Microstep } from "../outline/microsteps.ts";
import { guardName } from "../outline/names.ts";
import {
  guardOf,
  outlineOf,
  type OutlineTransition,
  stateId,
  transitionId,
} from "../outline/outline.ts";
import { askGuard, type Guard, readBuiltInGuard } from "../xstate-internals.ts";
import type { AnyHints } from "./hints.ts";
import { possibleIn } from "./problems.ts";
import type { Visit } from "./visit.ts";

/** Something to reach: a state's id, a transition's id, a guard's answer or a situation's name. */
export type Goal = string;

export type GoalKind = "states" | "transitions" | "guards" | "situations";

export const answerGoal = (guard: string, passed: boolean): Goal => `[${guard}] ${passed}`;

const answerGoals = (guard: string): Goal[] => [answerGoal(guard, true), answerGoal(guard, false)];

/** The goals that can be listed before any path is known. */
export function listGoals(machine: AnyStateMachine, hints: AnyHints): Record<GoalKind, Goal[]> {
  const { states, transitions, guards } = outlineOf(machine);
  return {
    // A history state is never active.
    states: states.filter(({ node }) => node.type !== "history").map(({ id }) => id),
    transitions: transitions.map(({ id }) => id),
    guards: guards.flatMap(answerGoals),
    situations: Object.keys(hints.situations ?? {}),
  };
}

/** Those of the chart's own goals that its problems do not rule out, and so are worth a search. */
export function possibleGoals(machine: AnyStateMachine): Goal[] {
  const { reached, live } = possibleIn(machine);
  const guards = live.flatMap((definition) => guardOf(definition) ?? []);
  return [
    ...[...reached].filter(({ parent }) => parent).map(stateId),
    ...live.map(transitionId),
    ...guards.flatMap(answerGoals),
  ];
}

/** The states, transitions and guards' answers that one event's microsteps reached. */
export function goalsOf(microsteps: readonly Microstep[]): Goal[] {
  const { snapshot } = microsteps.at(-1)!;
  // The machine has come to rest, so any eventless guard that is left has failed.
  const atRest = snapshot.status === "active" ? answersOn(leavesOf(snapshot), "", []) : [];
  const answers = [...microsteps.flatMap((microstep) => microstep.answers), ...atRest];
  return [
    ...microsteps.flatMap(({ transitions, states }) => [...transitions, ...states]),
    ...answers.map(({ guard, passed }) => answerGoal(guard, passed)),
  ];
}

/** Each transition of a visit with the one before it. An event that changes nothing begins no pair. */
export function pairsOf({ previous, microsteps }: Visit): Goal[] {
  const hasMoved = previous && (previous.depth === 0 || previous.after !== previous.before);
  const inOrder = [...(hasMoved ? previous.microsteps.slice(-1) : []), ...microsteps]
    .map(({ transitions }) => transitions)
    .filter(({ length }) => length > 0);
  return inOrder
    .slice(1)
    .flatMap((seconds, at) =>
      inOrder[at]!.flatMap((one) => seconds.map((two) => `${one} → ${two}`)),
    );
}

function withParts(guard: Guard): Guard[] {
  const builtIn = readBuiltInGuard(guard);
  return [guard, ...(builtIn && "guards" in builtIn ? builtIn.guards.flatMap(withParts) : [])];
}

/** By name: the guards in a transition's top-level state, and the parts of those that are combined. */
function guardsNear(own: OutlineTransition, all: readonly OutlineTransition[]): [string, Guard][] {
  const guards = all
    .filter(({ definition }) => definition.source.path[0] === own.definition.source.path[0])
    .flatMap(({ definition }) => withParts(definition.guard!));
  return [...new Map(guards.map((guard) => [guardName(guard), guard]))];
}

/**
 * Makes the function that names each guard that a visit asked, with the neighbouring guards that
 * held just then. Taking every such mix sees each guard decide apart from the others.
 */
export function mixesIn(machine: AnyStateMachine): (visit: Visit) => Goal[] {
  const guarded = outlineOf(machine).transitions.filter(({ guard }) => guard);
  const neighbours = new Map(guarded.map((each) => [each.id, guardsNear(each, guarded)]));
  return ({ before, microsteps, depth }) =>
    microsteps.flatMap(({ answers, event }, index) => {
      // The context in the initial states is not known until the start is over.
      if (answers.length === 0 || depth === 0) return [];
      const snapshot = microsteps[index - 1]?.snapshot ?? before;
      const { transition } = answers.at(-1)!;
      const held = neighbours
        .get(transition)!
        .filter(([, guard]) => askGuard(guard, snapshot, event));
      const asked = answers.map((answer) => answer.transition).join(", ");
      return `${asked} with ${held.map(([name]) => name).join(", ") || "no guard"} true`;
    });
}
