import type { AnyStateMachine } from "xstate";
import type { Path, PathStep } from "./generate.ts";
import { type Goal, type GoalKind, goalsOf, listGoals, mixesIn, pairsOf } from "./goals.ts";
import type { AnyHints } from "./hints.ts";
import { firstVisit, revisit, type Visit } from "./visit.ts";

export interface Reach {
  readonly total: number;
  readonly missed: readonly Goal[];
}

export type Coverage = Readonly<Record<GoalKind, Reach>> & {
  /** With `thorough`: how many pairs of consecutive transitions the paths take. */
  readonly pairs?: Reach;
  /** With `thorough`: in how many mixes of neighbouring guards' answers a guard is asked. */
  readonly mixes?: Reach;
};

export const missedIn = (coverage: Coverage): Goal[] =>
  Object.values(coverage).flatMap(({ missed }) => missed);

/** Sends each path's events afresh, and steps that paths share only once. */
function replayed(machine: AnyStateMachine, paths: readonly Path[]): Map<Visit, readonly Goal[]> {
  const starts = new Map(paths.map(({ input }) => [input, undefined as Visit | undefined]));
  const known = new Map<PathStep, Visit>();
  const claims = new Map<Visit, readonly Goal[]>();
  for (const { input, steps } of paths) {
    let at: Visit | undefined = starts.get(input) ?? firstVisit(machine, input);
    starts.set(input, at);
    claims.set(at, []);
    for (const step of steps) {
      at = known.get(step)?.previous === at ? known.get(step) : revisit(at, [step.event]);
      if (!at) break;
      known.set(step, at);
      claims.set(at, step.covers);
    }
  }
  return claims;
}

/** What the paths' events really reach. It trusts nothing that the generator says of them. */
export function measurePaths(
  machine: AnyStateMachine,
  hints: AnyHints,
  paths: readonly Path[],
): Coverage {
  const claims = replayed(machine, paths);
  const visits = [...claims.keys()];
  const reached = new Set([
    ...visits.flatMap(({ microsteps }) => goalsOf(microsteps)),
    ...visits.flatMap((visit) =>
      claims.get(visit)!.filter((name) => hints.situations?.[name]?.(visit)),
    ),
  ]);
  const reach = (goals: readonly Goal[]): Reach => ({
    total: goals.length,
    missed: goals.filter((goal) => !reached.has(goal)),
  });
  const count = (goalsIn: (visit: Visit) => Goal[]): Reach => ({
    total: new Set(visits.flatMap(goalsIn)).size,
    missed: [],
  });
  const { states, transitions, guards, situations } = listGoals(machine, hints);
  return {
    states: reach(states),
    transitions: reach(transitions),
    guards: reach(guards),
    situations: reach(situations),
    ...(hints.thorough && { pairs: count(pairsOf), mixes: count(mixesIn(machine)) }),
  };
}
