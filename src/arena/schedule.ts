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

export interface Schedule extends Span {
  readonly workers: readonly Worker[];
  readonly withRecords: boolean;
  /** How many sets a worker is given before it has been timed; 1 unless said. */
  readonly firstBatch?: number;
  readonly tally: Tally;
  /** Once this is aborted, nothing more is counted. */
  readonly signal?: AbortSignal;
  /** Called as each set joins the tally: in order, whichever worker finishes first. */
  onSet(played: PlayedSet): void;
}

/**
 * Plays until a bot is disqualified or the run is settled, and gives the first set not counted. Sets that other workers
 * played beyond that point are dropped, so that the result does not depend on how many there are.
 */
async function playStretch(schedule: Schedule, first: number): Promise<number> {
  const { workers, withRecords, tally, end, signal, firstBatch = 1 } = schedule;
  const { disqualified } = tally;
  const goesOn = (): boolean =>
    tally.disqualified.length === disqualified.length && !tally.isSettled;
  const largest = Math.min(MAX_BATCH, Math.ceil((end - first) / workers.length));
  const early = new Map<number, PlayedSet>();
  let unclaimed = first;
  let due = first;

  async function keepBusy(worker: Worker): Promise<void> {
    for (let size = Math.min(largest, firstBatch); unclaimed < end && goesOn();) {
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
      for (; early.has(due) && goesOn(); early.delete(due++)) {
        tally.add(early.get(due)!.result);
        schedule.onSet(early.get(due)!);
      }
    }
  }

  await Promise.all(workers.map(keepBusy));
  return due;
}

/** Shares the sets among the workers, in batches sized by how long the last one took. */
export async function playSets(schedule: Schedule): Promise<void> {
  for (let due = schedule.start; due < schedule.end && !schedule.tally.isSettled;)
    due = await playStretch(schedule, due);
}
