import type { AnyStateMachine } from "xstate";
import { outlineOf, stateId } from "../outline/outline.ts";
import { type Coverage, measurePaths, missedIn } from "./coverage.ts";
import { hintNameOf, isHinted, slotOf, transitionNaming } from "./events.ts";
import type { Explorer } from "./explorer.ts";
import { explore, type Path, pathsFound } from "./generate.ts";
import { readsAnotherActor } from "./guard-source.ts";
import type { AnyHints } from "./hints.ts";
import { Obstacles, type Unreached } from "./obstacles.ts";
import { type Problem, problemsOf } from "./problems.ts";

/** All that `gander paths` has to say of a machine. */
export interface Survey {
  readonly paths: readonly Path[];
  readonly coverage: Coverage;
  readonly problems: readonly Problem[];
  readonly unreached: readonly Unreached[];
  /** The hints, such as `payloads.PAY`, for want of which the paths hold made-up data. */
  readonly madeUp: readonly string[];
}

const BY_NAME = ["payloads", "outputs", "errors", "snapshots"] as const;
const OTHER_KEYS = ["inputs", "thorough", "situations", "playouts", "detail", "tell"];

/** A misspelt hint would otherwise be passed over in silence. */
function checkHints(machine: AnyStateMachine, hints: AnyHints): void {
  const fail = (message: string): never => {
    throw new Error(message);
  };
  const keys = [...BY_NAME, ...OTHER_KEYS];
  const stray = Object.keys(hints).find((key) => !keys.includes(key));
  if (stray) fail(`There is no hint "${stray}". The hints are ${keys.join(", ")}`);
  if (!Array.isArray(hints.inputs ?? [])) fail("The hint inputs must be a list");
  const slots = outlineOf(machine).transitions.flatMap(
    ({ definition }) => slotOf(definition) ?? [],
  );
  for (const group of BY_NAME) {
    for (const [name, samples] of Object.entries(hints[group] ?? {})) {
      if (!Array.isArray(samples) && typeof samples !== "function") {
        fail(`The hint ${group}.${name} must be a list, or a function that returns one`);
      }
      if (
        group === "payloads" &&
        Array.isArray(samples) &&
        samples.some((each) => Object(each) !== each)
      ) {
        fail(
          `The hint payloads.${name} must be a list of objects, each with the event's other fields`,
        );
      }
      if (!slots.some((slot) => slot.group === group && slot.answersTo(name))) {
        fail(`No transition uses the hint ${group}.${name}`);
      }
    }
  }
}

/** If a machine takes no data and every position was seen, then what was not reached cannot be. */
function provedUnreachable(
  explorer: Explorer,
  obstacles: Obstacles,
  known: readonly Problem[],
): Problem[] {
  const { machine, found, isExhaustive, throws, hints } = explorer;
  const { states, transitions } = outlineOf(machine);
  const asksActors = transitions.some(
    ({ guard, kind, definition }) =>
      guard &&
      (["done", "error", "snapshot"].includes(kind) ||
        readsAnotherActor(definition.guard, machine)),
  );
  const takesData =
    asksActors || hints.payloads !== undefined || obstacles.hintsForContext().length > 0;
  if (!isExhaustive || takesData || throws.length > 0) return [];
  return states
    .filter(
      ({ id, node }) =>
        node.type !== "history" && !found.has(id) && !known.some(({ state }) => state === id),
    )
    .filter(({ node }) => node.path.length === 1 || found.has(stateId(node.parent!)))
    .map(({ id }) => {
      const message = `The state ${id} cannot be reached: no order of events gets past the guards on the way.`;
      return { kind: "unreachable", state: id, message };
    });
}

function madeUpIn(paths: readonly Path[], hints: AnyHints): string[] {
  const inputs = !hints.inputs && paths.some(({ input }) => input !== undefined) ? ["inputs"] : [];
  const others = paths
    .flatMap(({ steps }) => steps)
    .flatMap(({ before, event }) => {
      const definition = transitionNaming(before, event);
      const slot = definition && slotOf(definition);
      if (!slot || hints.playouts || isHinted(slot, hints)) return [];
      const isBare = JSON.stringify(event) === JSON.stringify(slot.event(slot.bare, event.type));
      return isBare ? [] : hintNameOf(definition);
    });
  return [...new Set([...inputs, ...others])];
}

/** Throws for hints that do not fit the machine. */
export function surveyOf(machine: AnyStateMachine, hints: AnyHints = {}): Survey {
  checkHints(machine, hints);
  const explorer = explore(machine, hints);
  const paths = pathsFound(explorer);
  const coverage = measurePaths(machine, hints, paths);
  const problems = problemsOf(machine);
  const obstacles = new Obstacles(explorer, problems);
  return {
    paths,
    coverage,
    madeUp: madeUpIn(paths, hints),
    unreached: missedIn(coverage).map((goal) => ({ goal, ...obstacles.of(goal)! })),
    problems: [...problems, ...provedUnreachable(explorer, obstacles, problems)],
  };
}

export const describeUnreached = ({ goal, obstacle, hints }: Unreached): string =>
  `${goal}: ${obstacle.replace(/\.?$/, ".")}${hints.length > 0 ? ` Try the hint ${hints.join(" or ")}.` : ""}`;

/** The sentences that fail a survey. A guard that only ever passes is no fault by itself. */
export const faultsIn = ({ problems, unreached, coverage }: Survey): string[] => [
  ...problems.map(({ message }) => message),
  ...unreached.filter(({ goal }) => !coverage.guards.missed.includes(goal)).map(describeUnreached),
];
