import type { Batch, PlayedBatch, PlayedSet } from "./director.ts";
import type { Span } from "./plan.ts";

/** Long enough to hide the cost of a message, and short enough for live standings. */
const BATCH_MS = 200;
const MAX_BATCH = 500;
/** A batch grows until starting its bots is this small a part of it. */
const START_UP_SHARE = 0.1;

export interface Worker {
  play(batch: Batch): Promise<PlayedBatch>;
}

export interface Run extends Span {
  readonly workers: readonly Worker[];
  readonly withRecords: boolean;
  disqualified(): readonly number[];
  /** Called for each set in order, whichever worker finishes first. */
  onSet(played: PlayedSet): void;
}

/** Shares the sets among the workers, in batches sized by how long the last one took. */
export async function playSets(run: Run): Promise<void> {
  const { workers, withRecords, end } = run;
  const early = new Map<number, PlayedSet>();
  const largest = Math.min(MAX_BATCH, Math.ceil((end - run.start) / workers.length));
  let unclaimed = run.start;
  let due = run.start;

  async function keepBusy(worker: Worker): Promise<void> {
    for (let size = 1; unclaimed < end;) {
      const start = unclaimed;
      unclaimed = Math.min(end, start + size);
      const began = performance.now();
      const batch = { start, end: unclaimed, withRecords, disqualified: run.disqualified() };
      const { sets, startUpMs } = await worker.play(batch);
      const wantedMs = Math.max(BATCH_MS, startUpMs / START_UP_SHARE);
      const playingMs = Math.max(1, performance.now() - began - startUpMs);
      size = Math.min(largest, Math.ceil((sets.length * wantedMs) / playingMs));

      for (const played of sets) early.set(played.result.set, played);
      for (; early.has(due); early.delete(due++)) run.onSet(early.get(due)!);
    }
  }

  await Promise.all(workers.map(keepBusy));
}
