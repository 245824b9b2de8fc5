import { rmSync } from "node:fs";
import { constants } from "node:os";
import { join } from "node:path";
import { SingleBar } from "cli-progress";
import type { Game } from "../../machines/match/game.ts";
import type { PlayedSet } from "../arena/director.ts";
import { recordName, runName } from "../arena/file-names.ts";
import type { Limits } from "../arena/node/outside-bot.ts";
import { staffing } from "../arena/node/outside-bots.ts";
import { sourcesOf } from "../arena/node/sources.ts";
import { startWorkers } from "../arena/node/workers.ts";
import { checkPlan, type Plan, shardOf } from "../arena/plan.ts";
import type { Header } from "../arena/results-file.ts";
import { playSets } from "../arena/schedule.ts";
import { unguessableSeed } from "../arena/seeds.ts";
import { Tally } from "../arena/tally.ts";
import type { GameId } from "../games/load.ts";
import { checkOutputs, type OutputOptions, showResults } from "./arena-output.ts";
import type { OutFile } from "./out-file.ts";
import { prepareFolder, writeRecord } from "./outputs.ts";
import { warn } from "./terminal.ts";

export interface RunOptions extends OutputOptions, Limits {
  readonly deals: number;
  readonly matches?: number;
  readonly seats?: number;
  readonly seed?: string;
  readonly jobs: number;
  readonly out?: string;
  readonly shard?: readonly [index: number, count: number];
}

/** The part of a plan in which a tournament and a playtest differ. */
type Question = Pick<Plan, "bots" | "rules" | "untilDecided" | "variants">;

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

async function headerFor(
  game: Game,
  question: Question,
  options: RunOptions,
  seed: string,
): Promise<Header> {
  const plan = checkPlan(game, {
    game: game.id as GameId,
    ...question,
    seats: options.seats ?? game.seats.usual,
    unit: options.matches ? "matches" : "deals",
    sets: options.matches ?? options.deals,
    seed,
  });
  const sources = await sourcesOf(plan.bots);
  return { plan, ...shardOf(plan, ...(options.shard ?? [1, 1])), sources };
}

function warnOfSilence({ game, bots }: Plan, name: string): void {
  const { spec } = bots.find((bot) => bot.name === name)!;
  warn(
    `"${name}" ran out of time before its first reply. Does it flush its output after each one?`,
  );
  warn(
    `If it is only slow to start, raise --start-ms. To see what it does: gander check-bot ${game} --log --bot ${JSON.stringify(spec)}`,
  );
}

/** Plays until the sets run out or a signal comes, and gives the signal. */
async function play(
  header: Header,
  tally: Tally,
  out: OutFile | undefined,
  options: RunOptions,
): Promise<NodeJS.Signals | void> {
  const { plan } = tally;
  const { moveMs, startMs, log, records } = options;
  const left = { start: header.start + tally.sets, end: header.end };
  const name = runName(header);
  const { jobs, keepsProcesses, firstBatch } = staffing(
    plan,
    tally.isSettled ? 0 : left.end - left.start,
    options.jobs,
  );
  const { workers, failure, stop } = startWorkers(
    jobs,
    plan,
    { moveMs, startMs, log, run: name, keepsProcesses },
    (bot) => warnOfSilence(plan, bot),
  );
  const bar = new SingleBar({
    format: `{bar} {value}/{total} ${plan.unit}, {eta_formatted} left`,
    barCompleteChar: "█",
    barIncompleteChar: "░",
    clearOnComplete: true,
    linewrap: true,
    etaBuffer: 2000,
    gracefulExit: false,
  });
  // Bots that are being stopped would be charged with crashing.
  const stopping = new AbortController();

  function onSet({ result, games }: PlayedSet): void {
    for (const [leg, { record }] of games.entries()) {
      const file = join(records!, recordName(name, result.set, leg));
      // The run may have been stopped between this set's records and its result.
      if (out?.seed !== undefined && result.set === left.start) rmSync(file, { force: true });
      writeRecord(file, record);
    }
    out?.add(tally.trimmed(result));
    bar.increment();
  }

  if (jobs === 0) out?.addNothing();
  bar.start(tally.sets + left.end - left.start, tally.sets);
  try {
    return await Promise.race([
      new Promise<NodeJS.Signals>((resolve) => {
        for (const signal of STOP_SIGNALS) process.once(signal, resolve);
      }),
      failure,
      playSets({
        ...left,
        workers,
        firstBatch,
        withRecords: records !== undefined,
        tally,
        signal: stopping.signal,
        onSet,
      }),
    ]);
  } finally {
    stopping.abort();
    bar.stop();
    await stop();
  }
}

/** Plays a tournament or a playtest, or takes up the one in `--out`, and shows its results. */
export async function run(game: Game, question: Question, options: RunOptions): Promise<void> {
  // This overwrites the arguments that `ps` shows, the seed among them.
  process.title = "gander arena";
  checkOutputs(options, options.out ? [options.out] : []);
  const out = options.out
    ? await (await import("./out-file.ts")).OutFile.open(options.out)
    : undefined;
  const header = await headerFor(
    game,
    question,
    options,
    options.seed ?? out?.seed ?? unguessableSeed(),
  );
  const tally = await Tally.of(header.plan);
  await out?.resume(header, tally);
  if (tally.sets > 0) warn(`Resuming ${options.out} after ${tally.sets} ${header.plan.unit}.`);
  for (const folder of [options.records, options.log]) if (folder) prepareFolder(folder);

  const signal = await play(header, tally, out, options);
  if (tally.sets > 0) await showResults(tally.summary(), runName(header), options, !signal);
  else if (!signal) warn(`This shard has no ${tally.plan.unit} to play.`);
  if (!signal) return;
  warn(out ? "Stopped. The same command resumes." : "Stopped. With --out, a run resumes.");
  process.exitCode = 128 + constants.signals[signal];
}
