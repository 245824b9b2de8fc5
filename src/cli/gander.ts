#!/usr/bin/env node
import { inspect } from "node:util";
import { Command, Option } from "commander";
import { version } from "../../package.json" with { type: "json" };
import { FORMATS } from "../statecharts/charts/formats.ts";
import { addArenaCommands, SPEC, withLimits } from "./arena-commands.ts";
import { moveNumber, wholeNumberFrom } from "./flags.ts";
import { machineArgument } from "./machine-argument.ts";
import { EXIT, isBadInput, warn, watchOutput } from "./terminal.ts";

// Each command's code loads only when it runs, which keeps start-up short.
const program = new Command("gander")
  .description("Card games run by statecharts.")
  .version(version)
  .showHelpAfterError("Run with --help for usage.")
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT.badUsage));

program
  .command("play")
  .description("serve the game on the loopback address")
  .option("--port <number>", "the port; 0 takes any free one", wholeNumberFrom(0, 65535), 4263)
  .action(async (options) => (await import("./play.ts")).play(options));

program
  .command("replay")
  .description("referee game records")
  .argument("<files...>", "records in JSON")
  .option("--json", "print one line of JSON for each file")
  .action(async (files, options) => (await import("./replay.ts")).replayFiles(files, options));

withLimits(program.command("hint"))
  .description("show the move that a bot makes next in each record")
  .argument("<files...>", "records in JSON")
  .option(
    "--at <deal:move>",
    "advise in place of this move of the record, such as 7:28",
    moveNumber,
  )
  .option("--bot <spec>", SPEC, "expert")
  .option("--json", "print one line of JSON for each file")
  .action(async (files, options) => (await import("./hint.ts")).hint(files, options));

program
  .command("review")
  .description("judge each decision of the finished deals")
  .argument("<files...>", "records in JSON")
  .option("--deal <number>", "judge only this deal, counted from 1", wholeNumberFrom(1, 1_000_000))
  .option("--json", "print one line of JSON for each file")
  .action(async (files, options) => (await import("./review.ts")).reviewFiles(files, options));

program
  .command("chart")
  .description("print a statechart")
  .addArgument(machineArgument())
  .addOption(new Option("--format <format>", "the format").choices(FORMATS).default("mermaid"))
  .option("--diagram <name>", "one diagram, such as overview or start-game", "everything")
  .option("--plain-words", "show descriptions in place of the code's names")
  .option("--refusals", "show the refusals, which are folded in every diagram but everything")
  .action(async (machine, options) => (await import("./chart.ts")).printChart(machine, options));

program
  .command("paths")
  .description(
    "generate test paths through every state and transition, and name the chart's problems",
  )
  .addArgument(machineArgument())
  .option("--full", "print every step of every path")
  .option("--json", "print the paths, the coverage and the problems as JSON")
  .option("--records <folder>", "for a game, write each scenario as a record")
  .option("--gherkin <folder>", "for a game, write the scenarios as feature files")
  .option("--html <file>", "for a game, write a report of its requirements and scenarios")
  .option("--results <folder>", "for the report, the results of a run in the browser")
  .action(async (machine, options) => (await import("./paths.ts")).printPaths(machine, options));

program
  .command("paint")
  .description("count the transitions that records take, and paint them on the statechart")
  .argument("<paths...>", "records in JSON, or folders of them")
  .option("--html <file>", "write the painted chart in one file")
  .option("--json", "print the counts as JSON")
  .action(async (paths, options) => (await import("./paint.ts")).paint(paths, options));

addArenaCommands(program);

watchOutput();

try {
  await program.parseAsync();
} catch (error) {
  if (isBadInput(error)) warn(error.message);
  else inspect(error).split("\n").forEach(warn);
  process.exitCode = EXIT.badInput;
}

// A machine's module may have left timers running, so these commands end once their output is written.
if (["chart", "paths"].includes(program.args[0]!)) {
  process.stderr.write("", () =>
    process.stdout.write("", () => setImmediate(() => process.exit())),
  );
}
