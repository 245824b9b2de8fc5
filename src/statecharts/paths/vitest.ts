// oxlint-disable vitest/expect-expect, vitest/valid-title -- The caller brings the assertions.
import { test } from "vitest";
import type { AnyStateMachine, EventFromLogic, InputFrom, SnapshotFrom } from "xstate";
import { nodesFrom, stateId } from "../outline/outline.ts";
import { type Path, type PathStep, randomWalk, type WalkOptions } from "./generate.ts";
import type { AnyHints, Hints } from "./hints.ts";
import { type Harness, runPath, runWalk } from "./run.ts";
import { faultsIn, type Survey, surveyOf } from "./survey.ts";

export type { Hints, Path, PathStep, Survey };

export interface PathTests<Machine extends AnyStateMachine, Subject> extends Harness<
  Subject,
  SnapshotFrom<Machine>
> {
  readonly hints?: Hints<Machine>;
  start?(input: InputFrom<Machine>, path: Path): Subject | Promise<Subject>;
  readonly events: {
    readonly [Type in EventFromLogic<Machine>["type"]]?: (
      subject: Subject,
      event: EventFromLogic<Machine> & { type: Type },
      step: PathStep,
    ) => unknown;
  } & {
    readonly [
      other: `${"after" | "done" | "error" | "snapshot"} ${string}` | `${string}*`
    ]: Harness<Subject>["events"][string];
  };
  /** Picks the paths to run, where running them all would take too long. */
  select?(paths: readonly Path[]): readonly Path[];
  /** Adds seeded random walks, for a soak run. */
  readonly walks?: Partial<WalkOptions> & { readonly count: number };
  /** For each test, in milliseconds. */
  readonly timeout?: number;
}

/** Declares a Vitest test for each path through a machine, and one that the paths leave nothing out. */
export function testPaths<Machine extends AnyStateMachine, Subject = undefined>(
  machine: Machine,
  options: PathTests<Machine, Subject>,
): Survey {
  const { timeout, walks } = options;
  const harness = options as Harness<Subject>;
  const hints = (options.hints ?? {}) as AnyHints;
  const survey = surveyOf(machine, hints);
  test("the chart has no problems, and the paths reach all of it", () => {
    const ids = ["*", ...nodesFrom(machine.root).map(stateId)];
    const strays = Object.keys(options.states).filter((id) => !ids.includes(id));
    const faults = [
      ...faultsIn(survey),
      ...strays.map((id) => `There is no state ${id} to assert.`),
    ];
    if (faults.length > 0) throw new Error(faults.join("\n"));
  });
  for (const path of options.select?.(survey.paths) ?? survey.paths) {
    test(path.title, () => runPath(path, harness), timeout);
  }
  for (let index = 0; index < (walks?.count ?? 0); index++) {
    const { seed = 1, length = 100 } = walks!;
    const walk = (): Path => randomWalk(machine, hints, { seed: seed + index, length });
    test(`a random walk from seed ${seed + index}`, () => runWalk(walk(), harness, hints), timeout);
  }
  return survey;
}
