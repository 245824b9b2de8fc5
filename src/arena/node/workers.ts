import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { type Remote, wrap } from "comlink";
import nodeEndpoint from "comlink/dist/esm/node-adapter.mjs";
import { isLevel, type Plan, PlanError } from "../plan.ts";
import type { ArenaWorker } from "./arena-worker.ts";
import { GOODBYE_MS } from "./bot-process.ts";
import type { OutsideOptions } from "./outside-bots.ts";

/** A build entry of its own, beside this file's chunk in `dist/node`. */
const WORKER = new URL(/* @vite-ignore */ "./arena-worker.js", import.meta.url);

/** A worker deep in a built-in bot's search cannot hear that it should close. */
const CLOSING_MS = 1000;

/** V8 lets garbage pile up in proportion to the limit, which by default is gigabytes. */
const HEAP = { maxOldGenerationSizeMb: 512 };

export interface Workers {
  readonly workers: readonly Remote<ArenaWorker>[];
  /** Rejects if a worker dies, which leaves its batch unanswered. */
  readonly failure: Promise<never>;
  readonly stop: () => Promise<unknown>;
}

export function startWorkers(
  count: number,
  plan: Plan,
  options: OutsideOptions,
  onSilence: (name: string) => void,
): Workers {
  const threads = Array.from(
    { length: count },
    () => new Worker(WORKER, { workerData: { plan, options }, resourceLimits: HEAP }),
  );
  const workers = threads.map((thread) => wrap<ArenaWorker>(nodeEndpoint(thread)));
  const silent = new Set<string>();
  for (const thread of threads) {
    thread.on("message", ({ silentBot }: { silentBot?: string }) => {
      if (silentBot === undefined || silent.has(silentBot)) return;
      silent.add(silentBot);
      onSilence(silentBot);
    });
  }
  const failure = new Promise<never>((_resolve, reject) => {
    for (const thread of threads) {
      thread.on("error", ({ message }) => reject(new PlanError(`A worker failed: ${message}`)));
    }
  });
  const closingMs = CLOSING_MS + (plan.bots.every(({ spec }) => isLevel(spec)) ? 0 : GOODBYE_MS);

  async function stop(): Promise<unknown> {
    const closed = Promise.allSettled(workers.map((worker) => worker.close()));
    await Promise.race([closed, sleep(closingMs, null, { ref: false })]);
    return Promise.all(threads.map((thread) => thread.terminate()));
  }

  return { workers, failure, stop };
}
