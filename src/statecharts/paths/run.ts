import type { AnyEventObject, AnyMachineSnapshot } from "xstate";
import { activeStates, leavesOf } from "../outline/microsteps.ts";
import { lineOf, stateId } from "../outline/outline.ts";
import { messageOf } from "./explorer.ts";
import { type Path, type PathStep, pathTo, stepOf } from "./generate.ts";
import type { AnyHints } from "./hints.ts";
import { cutsOf } from "./random-walk.ts";
import { firstVisit, revisit } from "./visit.ts";

/** How to drive the thing under test, which is called the subject, and what to assert of it. */
export interface Harness<Subject, Snapshot = AnyMachineSnapshot> {
  /** Makes a fresh subject for each path. */
  start?(input: unknown, path: Path): Subject | Promise<Subject>;
  /** Called after each path, with what it threw if it failed. */
  stop?(subject: Subject, failure: Error | undefined): unknown;
  /** How to perform each event, by its type, `after DELAY`, `done ACTOR`, `error ACTOR` or `*`. */
  readonly events: {
    readonly [trigger: string]:
      | ((subject: Subject, event: AnyEventObject, step: PathStep) => unknown)
      | undefined;
  };
  /** What must hold in each state, by its id, such as `checkout.paying`, or `*` for every state. */
  readonly states: {
    readonly [id: string]: ((subject: Subject, snapshot: Snapshot) => unknown) | undefined;
  };
}

/** A long way to a fault is shown by its two ends. */
const [FIRST_SHOWN, LAST_SHOWN] = [4, 16];

/** The states in which a snapshot rests and for which neither they nor a parent have an assertion. */
export const unasserted = (states: object, snapshot: AnyMachineSnapshot): string[] =>
  leavesOf(snapshot)
    .filter((leaf) => !["*", ...lineOf(leaf).map(stateId)].some((id) => id in states))
    .map(stateId);

async function assertStates<Subject>(
  { states }: Harness<Subject>,
  subject: Subject,
  snapshot: AnyMachineSnapshot,
): Promise<void> {
  const [bare] = unasserted(states, snapshot);
  if (bare) throw new Error(`The state ${bare} has no assertion`);
  for (const id of ["*", stateId(snapshot.machine.root), ...activeStates(snapshot)]) {
    await states[id]?.(subject, snapshot);
  }
}

function routeOf({ microsteps }: PathStep): string[] {
  return microsteps.flatMap(({ answers, transitions }) => [
    ...answers
      .filter(({ passed }) => !passed)
      .map(({ transition }) => `passed over ${transition}, whose guard was false`),
    ...transitions.map((transition) => `took ${transition}`),
  ]);
}

function describeFailure(error: unknown, { start, steps }: Path): string {
  const last = steps.at(-1);
  const numbered = steps.map(({ sentence }, index) => `${index + 1}. ${sentence}`);
  const skipped = numbered.length - FIRST_SHOWN - LAST_SHOWN;
  if (skipped > 1) numbered.splice(FIRST_SHOWN, skipped, `… ${skipped} more steps …`);
  const rest = leavesOf(last?.after ?? start).map(stateId);
  const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);
  return [
    last ? `Step ${steps.length} went wrong: ${last.sentence}` : "The start went wrong",
    error instanceof Error ? error.message : messageOf(error),
    "The chart:",
    ...indented([...(last ? routeOf(last) : []), `came to rest in ${rest.join(" and ")}`]),
    ...(last ? ["The path:", ...indented(numbered)] : []),
  ].join("\n");
}

/** What a path threw, and the path as far as the step that threw it. */
interface Failure {
  readonly error: Error;
  readonly path: Path;
}

async function failureOn<Subject>(
  path: Path,
  harness: Harness<Subject>,
): Promise<Failure | undefined> {
  const subject = (await harness.start?.(path.input, path)) as Subject;
  let failure: Failure | undefined;
  let played = 0;
  try {
    await assertStates(harness, subject, path.start);
    for (const step of path.steps) {
      played++;
      const perform =
        harness.events[step.trigger] ?? harness.events[step.event.type] ?? harness.events["*"];
      if (!perform)
        throw new Error(`There is no way to perform "${step.trigger}". Add one to events`);
      await perform(subject, step.event, step);
      await assertStates(harness, subject, step.after);
    }
  } catch (thrown) {
    const error = thrown instanceof Error ? thrown : new Error(String(thrown));
    failure = { error, path: { ...path, steps: path.steps.slice(0, played) } };
    error.message = describeFailure(error, failure.path);
  }
  await harness.stop?.(subject, failure?.error);
  return failure;
}

/** Performs a path's events, asserts each state, and throws an error that tells the way to the fault. */
export async function runPath<Subject>(path: Path, harness: Harness<Subject>): Promise<void> {
  const failure = await failureOn(path, harness);
  if (failure) throw failure.error;
}

/** Cutting a failed walk down stops after this many runs, for a subject may be slow. */
const MOST_CUTS = 300;

/** Like `runPath`, but it first cuts out of a walk that fails whatever the failure does not need. */
export async function runWalk<Subject>(
  walk: Path,
  harness: Harness<Subject>,
  hints: AnyHints,
): Promise<void> {
  const first = firstVisit(walk.start.machine, walk.input);
  let runs = 0;
  async function shortest(failure: Failure): Promise<Failure> {
    for (const events of cutsOf(failure.path.steps.map(({ event }) => event))) {
      if (runs++ > MOST_CUTS) break;
      const last = revisit(first, events);
      const again =
        last &&
        (await failureOn(
          pathTo(last, walk.title, (visit) => stepOf(visit, hints)),
          harness,
        ));
      if (again) return shortest(again);
    }
    return failure;
  }
  const failure = await failureOn(walk, harness);
  if (failure) throw (await shortest(failure)).error;
}
