import type { Batch, PlayedBatch, PlayedSet } from "./director.ts";
import type { Span } from "./plan.ts";
import type { Tally } from "./tally.ts";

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
  readonly tally: Tally;
  /** Once this is aborted, nothing more is counted. */
  readonly signal?: AbortSignal;
  /** Called as each set joins the tally: in order, whichever worker finishes first. */
  onSet(played: PlayedSet): void;
}

/**
 * Plays until a bot is disqualified, and gives the first set not counted. Sets that other workers
 * played beyond that point are dropped, so that the result does not depend on how many there are.
 */
async function playWhileFieldHolds(run: Run, first: number): Promise<number> {
  const { workers, withRecords, tally, end, signal } = run;
  const { disqualified } = tally;
  const fieldHolds = (): boolean => tally.disqualified.length === disqualified.length;
  const largest = Math.min(MAX_BATCH, Math.ceil((end - first) / workers.length));
  const early = new Map<number, PlayedSet>();
  let unclaimed = first;
  let due = first;

  async function keepBusy(worker: Worker): Promise<void> {
    for (let size = 1; unclaimed < end && fieldHolds();) {
      const start = unclaimed;
      unclaimed = Math.min(end, start + size);
      const began = performance.now();
      const batch = await worker.play({ start, end: unclaimed, withRecords, disqualified });
      signal?.throwIfAborted();
      const wantedMs = Math.max(BATCH_MS, batch.startUpMs / START_UP_SHARE);
      const playingMs = Math.max(1, performance.now() - began - batch.startUpMs);
      size = Math.min(largest, Math.ceil((batch.sets.length * wantedMs) / playingMs));
      if (batch.disqualifies) unclaimed = end;

      for (const played of batch.sets) early.set(played.result.set, played);
      for (; early.has(due) && fieldHolds(); early.delete(due++)) {
        tally.add(early.get(due)!.result);
        run.onSet(early.get(due)!);
      }
    }
  }

  await Promise.all(workers.map(keepBusy));
  return due;
}

/** Shares the sets among the workers, in batches sized by how long the last one took. */
export async function playSets(run: Run): Promise<void> {
  for (let due = run.start; due < run.end;) due = await playWhileFieldHolds(run, due);
}
