import { existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { constants } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { SingleBar } from "cli-progress";
import type { PlayedSet } from "../arena/director.ts";
import type { OutsideOptions } from "../arena/node/outside-bots.ts";
import {
  type Header,
  readHeader,
  resume,
  writeHeader,
  writeSet,
} from "../arena/node/results-file.ts";
import { checkSpec } from "../arena/node/spawn-bot.ts";
import { startWorkers } from "../arena/node/workers.ts";
import { checkPlan, readEntrants, shardOf, type Span } from "../arena/plan.ts";
import { playSets } from "../arena/schedule.ts";
import { planId, unguessableSeed } from "../arena/seeds.ts";
import { Tally } from "../arena/tally.ts";
import { type GameId, loadGame } from "../games/load.ts";
import {
  type OutputOptions,
  prepareFiles,
  reportingBadInput,
  showResults,
} from "./arena-output.ts";
import { InputError, warn } from "./terminal.ts";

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
  return { plan, ...shardOf(plan, ...(options.shard ?? [1, 1])) };
}

/** Begins a run, or takes up the one in `--out`. Gives the sets that are still to play. */
async function open(id: GameId, options: ArenaOptions): Promise<{ tally: Tally; left: Span }> {
  const { out } = options;
  const earlier = out && existsSync(out) && statSync(out).size > 0 ? await readHeader(out) : null;
  const seed = options.seed ?? earlier?.plan.seed ?? unguessableSeed();
  const header = await headerFor(id, options, seed);
  const tally = await Tally.of(header.plan);
  if (earlier && !isDeepStrictEqual(earlier, header)) {
    throw new InputError(`${out} holds a different run. Repeat its options, or name a new file.`);
  }
  prepareFiles([out, options.csv, options.html]);
  for (const folder of [options.records, options.log]) {
    if (folder) mkdirSync(folder, { recursive: true });
  }
  if (out && earlier) {
    await resume(out, header, tally);
    warn(`Resuming ${out} after ${tally.sets} ${header.plan.unit}.`);
  }
  return { tally, left: { start: header.start + tally.sets, end: header.end } };
}

function writeRecords(folder: string, { result, games }: PlayedSet, { plan }: Tally): void {
  const padded = (index: number, of: number): string =>
    `${index + 1}`.padStart(`${of}`.length, "0");
  const set = `${plan.game}-${planId(plan)}-${padded(result.set, plan.sets)}`;
  for (const [seating, { record }] of games.entries()) {
    const file = join(folder, `${set}-${padded(seating, games.length)}.json`);
    writeFileSync(file, `${JSON.stringify(record, null, 2)}\n`);
  }
}

/** Plays until the sets run out or a signal comes, and gives the signal. */
async function play(
  tally: Tally,
  left: Span,
  options: ArenaOptions,
): Promise<NodeJS.Signals | void> {
  const { plan } = tally;
  const { moveMs, startMs, log, out, records } = options;
  const jobs = Math.min(options.jobs, left.end - left.start);
  const { workers, stop } = startWorkers(jobs, plan, { moveMs, startMs, log });
  const bar = new SingleBar({
    format: `{bar} {value}/{total} ${plan.unit}, {eta_formatted} left`,
    barCompleteChar: "█",
    barIncompleteChar: "░",
    clearOnComplete: true,
    linewrap: true,
    etaBuffer: 2000,
    gracefulExit: false,
  });
  // The header waits for the first set, so that a mistyped command leaves no run behind.
  let needsHeader = out !== undefined && statSync(out).size === 0;
  const begin = (): void => {
    if (needsHeader) writeHeader(out!, { plan, ...left });
    needsHeader = false;
  };
  // Bots that are being stopped would be charged with crashing.
  const stopping = new AbortController();

  function onSet(played: PlayedSet): void {
    if (records) writeRecords(records, played, tally);
    begin();
    if (out) writeSet(out, played.result);
    bar.increment();
  }

  if (jobs === 0) begin();
  bar.start(tally.sets + left.end - left.start, tally.sets);
  try {
    return await Promise.race([
      new Promise<NodeJS.Signals>((resolve) => {
        for (const signal of STOP_SIGNALS) process.once(signal, resolve);
      }),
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

export const arena = (id: GameId, options: ArenaOptions): Promise<void> =>
  reportingBadInput(async () => {
    // This overwrites the arguments that `ps` shows, the seed among them.
    process.title = "gander arena";
    const { tally, left } = await open(id, options);
    const signal = await play(tally, left, options);
    if (tally.sets > 0) await showResults(tally.summary(), options);
    else if (!signal) warn(`This shard has no ${tally.plan.unit} to play.`);
    if (!signal) return;
    warn(
      options.out ? "Stopped. The same command resumes." : "Stopped. With --out, a run resumes.",
    );
    process.exitCode = 128 + constants.signals[signal];
  });
