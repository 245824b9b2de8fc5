import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { type Command, InvalidArgumentError, Option } from "commander";
import * as v from "valibot";
import { isObject } from "../../machines/record/keys.ts";
import { MAX_SETS } from "../arena/plan.ts";
import { gameArgument, wholeNumberFrom } from "./flags.ts";

const MAX_MS = 3_600_000;
export const SPEC =
  "random, general, easy, medium, hard, expert, the path of a module, or cmd:COMMAND";
const RULES = "KEY=VALUE,KEY=VALUE, a JSON object, or a file that holds one";

/** Pairs and files are read once the game is known. */
function collectRules(text: string, earlier: readonly string[] = []): string[] {
  const isJson = /^\s*['{[]/.test(text) && !existsSync(text);
  if (isJson && !v.safeParse(v.pipe(v.string(), v.parseJson(), v.check(isObject)), text).success) {
    throw new InvalidArgumentError(
      "It must be a JSON object. If your shell removes quotes, write KEY=VALUE,KEY=VALUE.",
    );
  }
  return [...earlier, text];
}

function shard(text: string): [index: number, count: number] {
  const [index = 0, count = 0] = /^(\d{1,6})\/(\d{1,6})$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return [index, count];
  throw new InvalidArgumentError("It must be I/N with I from 1 to N, such as 2/8.");
}

export const withLimits = (command: Command): Command =>
  command
    .option("--move-ms <number>", "an outside bot's time limit", wholeNumberFrom(1, MAX_MS), 5000)
    .option("--start-ms <number>", "its extra time to start", wholeNumberFrom(0, MAX_MS), 10_000);

const withOutputs = (command: Command): Command =>
  command
    .option("--json", "print the results as JSON")
    .option("--csv <file>", "write the main table as CSV")
    .option("--html <file>", "write a report in one file");

const worstOption = (): Option => new Option("--worst", "review the worst deals of every bot");

/** What a tournament and a playtest both take. */
const withRun = (command: Command, deals: number): Command =>
  withOutputs(
    withLimits(
      command
        .addArgument(gameArgument())
        .addOption(
          new Option("--deals <number>", "single deals, each played in every seating")
            .argParser(wholeNumberFrom(1, MAX_SETS))
            .default(deals)
            .conflicts("matches"),
        )
        .option("--matches <number>", "whole matches instead", wholeNumberFrom(1, MAX_SETS))
        .option(
          "--seats <number>",
          "seats at the table (default: the usual)",
          wholeNumberFrom(1, 99),
        )
        .option("--seed <text>", "repeats a run (default: unguessable, and printed)")
        .option("--jobs <number>", "workers", wholeNumberFrom(1, 1024), availableParallelism()),
    ),
  )
    .option("--records <folder>", "write each game as a record")
    .option("--log <folder>", "write outside bots' traffic and standard error")
    .option("--out <file>", "write results as they come, and resume or extend from them")
    .option("--shard <i/n>", "play only piece I of N; needs --seed and --out", shard)
    .hook("preAction", () => {
      const { shard: piece, seed, out } = command.opts();
      if (piece && (seed === undefined || out === undefined)) {
        command.error("error: --shard needs --seed and --out, so that the pieces can be merged");
      }
    });

export function addArenaCommands(program: Command): void {
  const arena = program
    .command("arena")
    .description("run a tournament between bots")
    .requiredOption("--bot <specs...>", `[NAME=]SPEC, where SPEC is ${SPEC}`)
    .option("--field <specs...>", "a gauntlet: each --bot plays alone against these")
    .option("--rules <rules>", `house rules: ${RULES}`, collectRules)
    .addOption(
      new Option("--until-decided", "stop once first place is decided").conflicts("shard"),
    );
  withRun(arena, 100)
    .addOption(worstOption())
    .action(async (game, options) => (await import("./arena.ts")).arena(game, options));

  const playtest = program
    .command("playtest")
    .description("play the same deals under several sets of rules, and compare them")
    .option("--rules <rules>", `once for each variant: usual, ${RULES}`, collectRules)
    .option("--bot <specs...>", "who plays, as in arena (default: medium)");
  withRun(playtest, 1000).action(async (game, options) =>
    (await import("./arena.ts")).playtest(game, options),
  );

  withOutputs(program.command("report"))
    .description("merge and show the results that --out wrote or the page exported")
    .argument("<files...>", "one run, or its shards")
    .addOption(worstOption())
    .action(async (files, options) => (await import("./report.ts")).report(files, options));

  program
    .command("rows")
    .description("turn records into lines of request, move and result, for training")
    .argument("<files...>", "records in JSON")
    .option("--player <name>", "only this player's moves")
    .action(async (files, options) => (await import("./rows.ts")).rows(files, options));

  withLimits(program.command("check-bot"))
    .description("try a bot on the positions that bots get wrong")
    .addArgument(gameArgument())
    .requiredOption("--bot <spec>", "the path of a module, or cmd:COMMAND")
    .option("--log", "show the bot's traffic and standard error")
    .option("--json", "print the findings as JSON")
    .action(async (game, options) => (await import("./check-bot.ts")).checkBot(game, options));
}
