import type { AnyMachineSnapshot, AnyStateMachine } from "xstate";
import type { Microstep } from "../outline/microsteps.ts";
import { triggerOf } from "../outline/names.ts";
import { transitionNaming } from "./events.ts";
import { Explorer } from "./explorer.ts";
import { type Goal, listGoals } from "./goals.ts";
import { withGuesses } from "./guesses.ts";
import type { AnyHints, Hop } from "./hints.ts";
import { dieFrom, wander } from "./random-walk.ts";
import { firstVisit, revisit, type Visit, visitsTo } from "./visit.ts";

export interface PathStep extends Hop {
  /** The event as the chart names it: its type, `after DELAY`, `done ACTOR` or `error ACTOR`. */
  readonly trigger: string;
  readonly sentence: string;
  readonly microsteps: readonly Microstep[];
  /** The goals to which this step ends the shortest way. */
  readonly covers: readonly Goal[];
}

/** Paths that begin alike share those steps' objects. */
export interface Path {
  readonly title: string;
  /** The machine's input. */
  readonly input: unknown;
  readonly start: AnyMachineSnapshot;
  readonly steps: readonly PathStep[];
}

function plainSentence({ event }: Hop, trigger: string): string {
  const { type: _type, actorId: _actorId, ...data } = event;
  const shown = Object.values(data).some((value) => value !== undefined);
  try {
    return shown ? `${trigger} ${JSON.stringify(data)}` : trigger;
  } catch {
    // The data holds a cycle.
    return trigger;
  }
}

export function stepOf(visit: Visit, hints: AnyHints, covers: readonly Goal[] = []): PathStep {
  const { before, event, after, microsteps } = visit;
  const named = transitionNaming(before, event);
  const trigger = named ? triggerOf(named) : event.type;
  const sentence = hints.tell?.(visit) ?? plainSentence(visit, trigger);
  return { before, event, after, microsteps, trigger, sentence, covers };
}

export function pathTo(last: Visit, title: string, step: (visit: Visit) => PathStep): Path {
  const [first, ...rest] = visitsTo(last);
  return { title, input: last.input, start: first!.after, steps: rest.map(step) };
}

/** The shortest way that was found to each goal, less those that begin a longer one. Shortest first. */
export function pathsFound({ found, machine, hints }: Explorer): Path[] {
  const { situations, transitions, states, guards } = listGoals(machine, hints);
  const covers = new Map<Visit, Goal[]>();
  for (const goal of new Set([
    ...situations,
    ...transitions,
    ...states,
    ...guards,
    ...found.keys(),
  ])) {
    const visit = found.get(goal);
    if (visit) covers.set(visit, [...(covers.get(visit) ?? []), goal]);
  }
  const passed = new Set<Visit>();
  for (let { previous } of covers.keys()) {
    for (; previous && !passed.has(previous); previous = previous.previous) passed.add(previous);
  }
  const steps = new Map<Visit, PathStep>();
  const sharedStep = (visit: Visit): PathStep =>
    steps.get(visit) ?? steps.set(visit, stepOf(visit, hints, covers.get(visit))).get(visit)!;
  return [...covers]
    .filter(([visit]) => !passed.has(visit))
    .map(([visit, [title]]) => pathTo(visit, title!, sharedStep))
    .sort((a, b) => a.steps.length - b.steps.length);
}

/** Hints that can play the machine know its data, so nothing is made up for them. */
const completed = (machine: AnyStateMachine, hints: AnyHints): AnyHints =>
  hints.playouts ? hints : withGuesses(machine, hints);

export const explore = (machine: AnyStateMachine, hints: AnyHints): Explorer =>
  new Explorer(machine, completed(machine, hints)).explore();

/** Paths through every state and transition that can be reached. It runs none of the machine's effects. */
export const generatePaths = (machine: AnyStateMachine, hints: AnyHints = {}): Path[] =>
  pathsFound(explore(machine, hints));

export interface WalkOptions {
  readonly seed: number;
  /** The most events to send. A walk ends sooner if the machine is done, or nothing changes it. */
  readonly length: number;
}

/** A path of events drawn at random. The same seed gives the same path. */
export function randomWalk(machine: AnyStateMachine, hints: AnyHints, options: WalkOptions): Path {
  const { seed, length } = options;
  const die = dieFrom(seed);
  const allHints = completed(machine, hints);
  const { starts } = new Explorer(machine, allHints);
  // With no start, starting again throws the reason.
  const first = starts[die(starts.length || 1)] ?? firstVisit(machine, hints.inputs?.[0]);
  const steps: PathStep[] = [];
  for (const visit of wander(first, allHints, die, (at, event) => revisit(at, [event]))) {
    if (steps.length >= length) break;
    steps.push(stepOf(visit, hints));
  }
  return {
    title: `A random walk from seed ${seed}`,
    input: first.input,
    start: first.after,
    steps,
  };
}
