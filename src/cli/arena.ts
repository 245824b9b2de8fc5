import { rmSync } from "node:fs";
import { constants } from "node:os";
import { join } from "node:path";
import { SingleBar } from "cli-progress";
import type { PlayedSet } from "../arena/director.ts";
import type { OutsideOptions } from "../arena/node/outside-bots.ts";
import { sourcesOf } from "../arena/node/sources.ts";
import { checkSpec } from "../arena/node/spawn-bot.ts";
import { startWorkers } from "../arena/node/workers.ts";
import { checkPlan, readEntrants, shardOf } from "../arena/plan.ts";
import type { Header } from "../arena/results-file.ts";
import { playSets } from "../arena/schedule.ts";
import { runId, unguessableSeed } from "../arena/seeds.ts";
import { Tally } from "../arena/tally.ts";
import { type GameId, loadGame } from "../games/load.ts";
import { checkOutputs, type OutputOptions, showResults } from "./arena-output.ts";
import type { OutFile } from "./out-file.ts";
import { prepareFolder, writeRecord } from "./outputs.ts";
import { warn } from "./terminal.ts";

interface ArenaOptions extends OutputOptions, OutsideOptions {
  readonly bot: readonly string[];
  readonly deals: number;
  readonly matches?: number;
  readonly seats?: number;
  readonly rules?: object;
  readonly seed?: string;
  readonly jobs: number;
  readonly records?: string;
  readonly out?: string;
  readonly shard?: readonly [index: number, count: number];
}

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

async function headerFor(id: GameId, options: ArenaOptions, seed: string): Promise<Header> {
  const game = await loadGame(id);
  const plan = checkPlan(game, {
    game: id,
    bots: readEntrants(options.bot),
    seats: options.seats ?? game.seats.usual,
    rules: options.rules ?? {},
    unit: options.matches ? "matches" : "deals",
    sets: options.matches ?? options.deals,
    seed,
  });
  for (const { spec } of plan.bots) checkSpec(spec);
  const sources = await sourcesOf(plan.bots);
  return { plan, ...shardOf(plan, ...(options.shard ?? [1, 1])), sources };
}

function recordFile(folder: string, header: Header, set: number, seating: number): string {
  const numbers = [`${set + 1}`.padStart(6, "0"), `${seating + 1}`.padStart(3, "0")];
  return join(folder, `${[header.plan.game, runId(header), ...numbers].join("-")}.json`);
}

/** Plays until the sets run out or a signal comes, and gives the signal. */
async function play(
  header: Header,
  tally: Tally,
  out: OutFile | undefined,
  options: ArenaOptions,
): Promise<NodeJS.Signals | void> {
  const { plan } = tally;
  const { moveMs, startMs, log, records } = options;
  const left = { start: header.start + tally.sets, end: header.end };
  const jobs = Math.min(options.jobs, left.end - left.start);
  const { workers, failure, stop } = startWorkers(jobs, plan, { moveMs, startMs, log });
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
    for (const [seating, { record }] of games.entries()) {
      const file = recordFile(records!, header, result.set, seating);
      // The run may have been stopped between this set's records and its result.
      if (out?.seed !== undefined && result.set === left.start) rmSync(file, { force: true });
      writeRecord(file, record);
    }
    out?.add(result);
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

export async function arena(id: GameId, options: ArenaOptions): Promise<void> {
  // This overwrites the arguments that `ps` shows, the seed among them.
  process.title = "gander arena";
  checkOutputs(options, options.out ? [options.out] : []);
  const out = options.out
    ? await (await import("./out-file.ts")).OutFile.open(options.out)
    : undefined;
  const header = await headerFor(id, options, options.seed ?? out?.seed ?? unguessableSeed());
  const tally = await Tally.of(header.plan);
  await out?.resume(header, tally);
  if (tally.sets > 0) warn(`Resuming ${options.out} after ${tally.sets} ${header.plan.unit}.`);
  for (const folder of [options.records, options.log]) if (folder) prepareFolder(folder);

  const signal = await play(header, tally, out, options);
  if (tally.sets > 0) await showResults(tally.summary(), options);
  else if (!signal) warn(`This shard has no ${tally.plan.unit} to play.`);
  if (!signal) return;
  warn(out ? "Stopped. The same command resumes." : "Stopped. With --out, a run resumes.");
  process.exitCode = 128 + constants.signals[signal];
}
