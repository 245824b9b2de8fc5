import type { AnyHints } from "../statecharts/paths/hints.ts";
import { faultsIn, surveyOf } from "../statecharts/paths/survey.ts";
import { type LoadedMachine, loadMachine } from "./load-machine.ts";
import { isBuiltIn } from "./machine-argument.ts";
import type { GameOutputs } from "./paths-of-game.ts";
import { asJson, pathLines, section, summaryLines } from "./paths-text.ts";
import { EXIT, InputError, print } from "./terminal.ts";

interface PathsOptions extends GameOutputs {
  readonly full?: boolean;
  readonly json?: boolean;
}

/** A module with several machines exports `NAMEHints` for each. */
async function hintsOf({ name, exports }: LoadedMachine): Promise<AnyHints> {
  if (!exports && isBuiltIn(name)) return (await import("../scenarios/index.ts")).loadHints(name);
  const names = [`${name}Hints`, `${name.replace(/Machine$/, "")}Hints`, "hints"];
  return (names.map((each) => exports![each]).find(Boolean) ?? {}) as AnyHints;
}

export async function printPaths(argument: string, options: PathsOptions): Promise<void> {
  const loaded = await loadMachine(argument);
  const { machine, name, exports } = loaded;
  const isGame = !exports && name !== "table";
  const gameOnly = (["records", "gherkin", "html", "results"] as const).find(
    (flag) => options[flag] !== undefined,
  );
  if (gameOnly && !isGame) throw new InputError(`--${gameOnly} is only for a game's paths`);

  const hints = await hintsOf(loaded);
  const survey = surveyOf(machine, hints);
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
