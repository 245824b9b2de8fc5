import { availableParallelism } from "node:os";
import { type Command, InvalidArgumentError, Option } from "commander";
import { MAX_SETS } from "../arena/plan.ts";
import { gameArgument, wholeNumberFrom } from "./flags.ts";

const MAX_MS = 3_600_000;
export const SPEC = "random, easy, medium, expert, the path of a module, or cmd:COMMAND";

function jsonObject(text: string): object {
  try {
    const value: unknown = JSON.parse(text);
    if (value instanceof Object && !Array.isArray(value)) return value;
  } catch {}
  throw new InvalidArgumentError(`It must be a JSON object, such as '{"moon":"add"}'.`);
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
    .option("--csv <file>", "write the standings as CSV")
    .option("--html <file>", "write a report with plots");

export function addArenaCommands(program: Command): void {
  const arena = program
    .command("arena")
    .description("run a tournament between bots")
    .addArgument(gameArgument())
    .requiredOption("--bot <specs...>", `[NAME=]SPEC, where SPEC is ${SPEC}`)
    .addOption(
      new Option("--deals <number>", "single deals, each played in every seating")
        .argParser(wholeNumberFrom(1, MAX_SETS))
        .default(100)
        .conflicts("matches"),
    )
    .option("--matches <number>", "whole matches instead", wholeNumberFrom(1, MAX_SETS))
    .option("--seats <number>", "seats at the table (default: the usual)", wholeNumberFrom(1, 99))
    .option("--rules <json>", "house rules, as in a record", jsonObject)
    .option("--seed <text>", "repeats a run (default: unguessable, and printed)")
    .option("--jobs <number>", "workers", wholeNumberFrom(1, 1024), availableParallelism());
  withOutputs(withLimits(arena))
    .option("--records <folder>", "write each game as a record")
    .option("--log <folder>", "write outside bots' traffic and standard error")
    .option("--out <file>", "write results as they come, and resume from them")
    .option("--shard <i/n>", "play only piece I of N; needs --seed and --out", shard)
    .action(async (game, options) => {
      if (options.shard && (options.seed === undefined || options.out === undefined)) {
        arena.error("error: --shard needs --seed and --out, so that the pieces can be merged");
      }
      await (await import("./arena.ts")).arena(game, options);
    });

  withOutputs(program.command("report"))
    .description("merge and show the results that gander arena --out wrote")
    .argument("<files...>", "one run, or its shards")
    .action(async (files, options) => (await import("./report.ts")).report(files, options));

  withLimits(program.command("check-bot"))
    .description("try a bot on the positions that bots get wrong, and say what it gets wrong")
    .addArgument(gameArgument())
    .requiredOption("--bot <spec>", "the path of a module, or cmd:COMMAND")
    .option("--log", "show the bot's traffic and standard error")
    .option("--json", "print the findings as JSON")
    .action(async (game, options) => (await import("./check-bot.ts")).checkBot(game, options));
}
