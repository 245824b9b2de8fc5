import type { Path } from "../statecharts/paths/generate.ts";
import type { AnyHints } from "../statecharts/paths/hints.ts";
import {
  describeUnreached,
  faultsIn,
  HintsError,
  type Survey,
  surveyOf,
} from "../statecharts/paths/survey.ts";
import { type LoadedMachine, loadMachine } from "./load-machine.ts";
import { isBuiltIn } from "./machine-argument.ts";
import { EXIT, InputError, print } from "./terminal.ts";

export interface PathsOptions {
  readonly records?: string;
  readonly gherkin?: string;
  readonly html?: string;
  readonly results?: string;
  readonly full?: boolean;
  readonly json?: boolean;
}

/** A module with several machines exports `NAMEHints` for each. */
async function hintsOf({ name, exports }: LoadedMachine): Promise<AnyHints> {
  if (!exports && isBuiltIn(name)) return (await import("../scenarios/index.ts")).loadHints(name);
  const names = [`${name}Hints`, `${name.replace(/Machine$/, "")}Hints`, "hints"];
  return (names.map((each) => exports![each]).find(Boolean) ?? {}) as AnyHints;
}

function surveyed({ machine }: LoadedMachine, hints: AnyHints): Survey {
  try {
    return surveyOf(machine, hints);
  } catch (error) {
    throw error instanceof HintsError ? new InputError(error.message) : error;
  }
}

/** Unless `isFull`, a path's middle shows only the steps that reach something, and those before them. */
function pathLines(
  { title, input, steps }: Path,
  index: number,
  isFull: boolean,
  hasInput: boolean,
): string[] {
  const isShown = steps.map(
    (_step, at) =>
      isFull ||
      steps.length <= 12 ||
      steps.slice(at, at + 2).some(({ covers }) => covers.length > 0),
  );
  const lines = steps.flatMap(({ sentence }, at) => {
    if (isShown[at]) return `${String(at + 1).padStart(5)}  ${sentence}`;
    return isShown[at + 1] ? "    …" : [];
  });
  const start = hasInput && input !== undefined ? [`       with the input ${asJson(input)}`] : [];
  return [`Path ${index + 1}: ${title}`, ...start, ...lines, ""];
}

const section = (heading: string, lines: readonly string[]): string[] =>
  lines.length > 0 ? ["", heading, ...lines.map((line) => `  ${line}`)] : [];

function summaryLines(
  name: string,
  { paths, coverage, problems, unreached, madeUp }: Survey,
): string[] {
  const events = paths.reduce((sum, { steps }) => sum + steps.length, 0);
  const { pairs, mixes, ...listed } = coverage;
  const row = (kind: string, count: number, rest: string): string =>
    `  ${kind.padEnd(12)}${String(count).padStart(4)} ${rest}`;
  return [
    `Coverage of ${name} by ${paths.length} ${paths.length === 1 ? "path" : "paths"} of ${events} events in all:`,
    ...Object.entries(listed).flatMap(([kind, { total, missed }]) =>
      total > 0 || kind === "transitions" ? row(kind, total - missed.length, `of ${total}`) : [],
    ),
    ...(pairs ? [row("pairs", pairs.total, "of consecutive transitions")] : []),
    ...(mixes ? [row("mixes", mixes.total, "of neighbouring guards' answers")] : []),
    ...section("The paths hold made-up data, for want of these hints:", madeUp),
    ...section("Not reached:", unreached.map(describeUnreached)),
    ...section(
      "Problems:",
      problems.map(({ message }) => message),
    ),
  ];
}

/** JSON has no form of its own for these, and a hint may hold them. */
const asJson = (value: unknown): string =>
  JSON.stringify(value, (_key, each: unknown) => {
    if (each instanceof Error)
      return Object.assign({ name: each.name, message: each.message }, each);
    return typeof each === "bigint" ? String(each) : each;
  });

export async function printPaths(argument: string, options: PathsOptions): Promise<void> {
  const loaded = await loadMachine(argument);
  const { machine, name, exports } = loaded;
  const isGame = !exports && name !== "table";
  const gameOnly = (["records", "gherkin", "html", "results"] as const).find(
    (flag) => options[flag] !== undefined,
  );
  if (gameOnly && !isGame) throw new InputError(`--${gameOnly} is only for a game's paths`);

  const hints = await hintsOf(loaded);
  const survey = surveyed(loaded, hints);
  const ofGame = isGame
    ? await (await import("./paths-of-game.ts")).pathsOfGame(name, survey, options)
    : null;
  if (faultsIn(survey).length > 0 || ofGame?.faults.length) process.exitCode = EXIT.badInput;

  const shownName = exports && machine.config.id ? machine.id : name;
  // The table's input holds a whole game, and is no JSON.
  const hasInput = isGame || exports !== null;
  if (options.json) {
    const paths = survey.paths.map(({ title, input, steps }) => ({
      title,
      input: hasInput ? input : undefined,
      steps: steps.map(({ event, sentence, covers }) => ({ event, sentence, covers })),
    }));
    return print(asJson({ machine: shownName, ...survey, paths, ...ofGame?.json }));
  }
  const body =
    ofGame && !options.full
      ? ofGame.scenarioLines
      : survey.paths.flatMap((path, index) =>
          pathLines(path, index, Boolean(options.full), exports !== null),
        );
  for (const line of [
    ...body,
    ...summaryLines(shownName, survey),
    ...section("Requirements:", ofGame?.faults ?? []),
    ...(ofGame?.written ?? []),
  ]) {
    print(line);
  }
}
