import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { type Remote, wrap } from "comlink";
import nodeEndpoint from "comlink/dist/esm/node-adapter.mjs";
import type { Plan } from "../plan.ts";
import type { ArenaWorker } from "./arena-worker.ts";
import type { OutsideOptions } from "./outside-bots.ts";

/** A build entry of its own, beside this file's chunk in `dist/node`. */
const WORKER = new URL(/* @vite-ignore */ "./arena-worker.js", import.meta.url);

/** A worker deep in a built-in bot's search cannot hear that it should close. */
const CLOSING_MS = 1000;

/** V8 lets garbage pile up in proportion to the limit, which by default is gigabytes. */
const HEAP = { maxOldGenerationSizeMb: 512 };

export interface Workers {
  readonly workers: readonly Remote<ArenaWorker>[];
  readonly stop: () => Promise<unknown>;
}

export function startWorkers(count: number, plan: Plan, options: OutsideOptions): Workers {
  const threads = Array.from(
    { length: count },
    () => new Worker(WORKER, { workerData: { plan, options }, resourceLimits: HEAP }),
  );
  const workers = threads.map((thread) => wrap<ArenaWorker>(nodeEndpoint(thread)));

  async function stop(): Promise<unknown> {
    const closed = Promise.allSettled(workers.map((worker) => worker.close()));
    await Promise.race([closed, sleep(CLOSING_MS, null, { ref: false })]);
    return Promise.all(threads.map((thread) => thread.terminate()));
  }

  return { workers, stop };
}
