import {
  type ActorOptions,
  type AnyActor,
  type AnyActorLogic,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  createActor,
  type InspectedMicrostepEvent,
} from "xstate";
import {
  activeStates,
  leavesOf,
  type Microstep,
  readMicrosteps,
  answersOn,
} from "../outline/microsteps.ts";
import { outlineOf, stateId } from "../outline/outline.ts";
import { transitionsIn } from "../xstate-internals.ts";

/** Something to reach: a state's id, a transition's id, or a guard's answer. */
export type Goal = string;

const answerGoal = (guard: string, passed: boolean): Goal => `[${guard}] ${passed}`;

export interface Reach {
  readonly total: number;
  readonly missed: readonly Goal[];
}

export type Coverage = Readonly<Record<"states" | "transitions" | "guards", Reach>>;

/** What one event's microsteps reached. */
export function goalsOf(microsteps: readonly Microstep[]): Goal[] {
  const last = microsteps.at(-1);
  // The machine has come to rest, so any eventless guard that is left has failed.
  const atRest = last ? answersOn(leavesOf(last.snapshot), "", []) : [];
  return [
    ...microsteps.flatMap(({ transitions, states }) => [...transitions, ...states]),
    ...[...microsteps.flatMap(({ answers }) => answers), ...atRest].map(({ guard, passed }) =>
      answerGoal(guard, passed),
    ),
  ];
}

export const reach = (goals: readonly Goal[], reached: ReadonlySet<Goal>): Reach => ({
  total: goals.length,
  missed: goals.filter((goal) => !reached.has(goal)),
});

export function coverageOf(machine: AnyStateMachine, reached: ReadonlySet<Goal>): Coverage {
  const { states, transitions, guards } = outlineOf(machine);
  const idOf = ({ id }: { id: string }): Goal => id;
  const answers = guards.flatMap((guard) => [answerGoal(guard, true), answerGoal(guard, false)]);
  return {
    states: reach(states.map(idOf), reached),
    transitions: reach(transitions.map(idOf), reached),
    guards: reach(answers, reached),
  };
}

export const missedIn = (coverage: Readonly<Record<string, Reach>>): Goal[] =>
  Object.values(coverage).flatMap(({ missed }) => missed);

/** Starts a real actor that adds to `reached` whatever its own microsteps reach. */
export function startMeasured(
  machine: AnyStateMachine,
  options: ActorOptions<AnyActorLogic>,
  reached: Set<Goal>,
): AnyActor {
  const reports: InspectedMicrostepEvent[] = [];
  let before: AnyMachineSnapshot | undefined;
  const actor = createActor(machine, {
    ...options,
    inspect: (report) => report.type === "@xstate.microstep" && reports.push(report),
  });
  actor.subscribe((snapshot: AnyMachineSnapshot) => {
    // An initial state that is left at once shows only as the source of its transition.
    const left = reports.flatMap(transitionsIn).map(({ source }) => stateId(source));
    const goals = goalsOf(readMicrosteps(before, reports.splice(0)));
    for (const goal of [...left, ...goals, ...activeStates(snapshot)]) reached.add(goal);
    before = snapshot;
  });
  return actor.start();
}
