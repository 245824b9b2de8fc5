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
  verdictsOn,
} from "../outline/microsteps.ts";
import { outlineOf, stateId } from "../outline/outline.ts";

/** Something to reach: a state's id, a transition's id, or a guard's verdict. */
export type Goal = string;

const verdictGoal = (guard: string, passed: boolean): Goal => `[${guard}] ${passed}`;

export interface Tally {
  readonly total: number;
  readonly missed: readonly Goal[];
}

export type Coverage = Readonly<Record<"states" | "transitions" | "guards", Tally>>;

/** What one event's microsteps reached. */
export function goalsOf(microsteps: readonly Microstep[]): Goal[] {
  const last = microsteps.at(-1);
  // The machine has come to rest, so any eventless guard that is left has failed.
  const atRest = last ? verdictsOn(leavesOf(last.snapshot), "", []) : [];
  return [
    ...microsteps.flatMap(({ transitions, states }) => [...transitions, ...states]),
    ...[...microsteps.flatMap(({ verdicts }) => verdicts), ...atRest].map(({ guard, passed }) =>
      verdictGoal(guard, passed),
    ),
  ];
}

export const tally = (goals: readonly Goal[], reached: ReadonlySet<Goal>): Tally => ({
  total: goals.length,
  missed: goals.filter((goal) => !reached.has(goal)),
});

export function coverageOf(machine: AnyStateMachine, reached: ReadonlySet<Goal>): Coverage {
  const { states, transitions, guards } = outlineOf(machine);
  const idOf = ({ id }: { id: string }): Goal => id;
  const verdicts = guards.flatMap((guard) => [verdictGoal(guard, true), verdictGoal(guard, false)]);
  return {
    states: tally(states.map(idOf), reached),
    transitions: tally(transitions.map(idOf), reached),
    guards: tally(verdicts, reached),
  };
}

export const missedIn = (coverage: Readonly<Record<string, Tally>>): Goal[] =>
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
    const left = reports.flatMap(({ _transitions }) => _transitions.map((t) => stateId(t.source)));
    const goals = goalsOf(readMicrosteps(before, reports.splice(0)));
    for (const goal of [...left, ...goals, ...activeStates(snapshot)]) reached.add(goal);
    before = snapshot;
  });
  return actor.start();
}
