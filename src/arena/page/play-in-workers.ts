import { wrap } from "comlink";
import { type EventObject, fromCallback } from "xstate";
import type { Batch, PlayedSet } from "../director.ts";
import type { Plan } from "../plan.ts";
import { playSets } from "../schedule.ts";
import type { Summary } from "../summary.ts";
import { Tally } from "../tally.ts";
import { type KeptRun, keepSets } from "./kept-runs.ts";
import type { PageWorker } from "./worker.ts";

const MAX_WORKERS = 8;
const REDRAW_MS = 300;

export interface Progress {
  readonly summary: Summary | null;
  readonly sets: readonly PlayedSet[];
}

export type WorkersEvent =
  | ({ type: "PROGRESS" } & Progress)
  | { type: "NOT_KEPT" }
  | { type: "FINISHED" }
  | { type: "FAILED"; problem: string };

export async function tallyOf(plan: Plan, sets: readonly PlayedSet[]): Promise<Tally> {
  const tally = await Tally.of(plan);
  for (const { result } of sets) tally.add(result);
  return tally;
}

/** Plays the rest of a run in workers, which last only as long as the state that invokes it. */
export const playInWorkers = fromCallback<EventObject, { run: KeptRun; sets: Progress["sets"] }>(
  ({ input, sendBack }) => {
    const { plan } = input.run;
    const tell: (event: WorkersEvent) => void = sendBack;
    const threads = Array.from(
      { length: Math.min(navigator.hardwareConcurrency, MAX_WORKERS, plan.sets) },
      () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
    );
    const fail = ({ message }: { message?: string }): void =>
      tell({ type: "FAILED", problem: message ?? "A worker could not be loaded" });
    const workers = threads.map((thread) => {
      thread.addEventListener("error", fail);
      const remote = wrap<PageWorker>(thread);
      return { play: (batch: Batch) => remote.play(plan, batch) };
    });
    const sets = [...input.sets];
    let kept = sets.length;
    let redraw: ReturnType<typeof setTimeout> | undefined;

    async function play(): Promise<void> {
      const tally = await tallyOf(plan, sets);
      async function report(): Promise<void> {
        redraw = undefined;
        const fresh = sets.slice(kept);
        kept = sets.length;
        if (fresh.length === 0) return;
        tell({ type: "PROGRESS", summary: tally.summary(), sets: [...sets] });
        await keepSets(input.run, fresh).catch(() => tell({ type: "NOT_KEPT" }));
      }
      function onSet(played: PlayedSet): void {
        sets.push(played);
        redraw ??= setTimeout(report, REDRAW_MS);
      }
      const left = { start: sets.length, end: plan.sets };
      await playSets({ ...left, workers, withRecords: true, tally, onSet });
      clearTimeout(redraw);
      await report();
      tell({ type: "FINISHED" });
    }

    play().catch(fail);
    return () => {
      clearTimeout(redraw);
      for (const thread of threads) thread.terminate();
    };
  },
);
