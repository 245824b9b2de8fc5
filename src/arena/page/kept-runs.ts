import { createStore, delMany, getMany, keys, setMany } from "idb-keyval";
import type { PlayedSet } from "../director.ts";
import type { Plan } from "../plan.ts";

/** A run in the page. Its sets are kept beside it, a few to an item, as they come. */
export interface KeptRun {
  readonly id: string;
  readonly plan: Plan;
  /** Whether the seed was typed, and so belongs in the form again. */
  readonly isSeedChosen: boolean;
  readonly startedAt: number;
}

// A run's games would overfill `localStorage`, and so crowd out the saved games.
const store = createStore("gander-arena", "runs");

const keysFrom = async (prefix: string): Promise<string[]> =>
  (await keys<string>(store)).filter((key) => key.startsWith(prefix));

/** The latest first. */
export async function keptRuns(): Promise<KeptRun[]> {
  const runs = await getMany<KeptRun>(await keysFrom("run:"), store);
  return runs.filter((run) => run !== undefined).sort((a, b) => b.startedAt - a.startedAt);
}

export async function keptSets({ id }: KeptRun): Promise<PlayedSet[]> {
  const items = await getMany<PlayedSet[]>(await keysFrom(`sets:${id}:`), store);
  // Two tabs that resumed one run have both kept the same sets.
  const byNumber = new Map(
    items.flatMap((item) => item ?? []).map((played) => [played.result.set, played]),
  );
  const sets: PlayedSet[] = [];
  while (byNumber.has(sets.length)) sets.push(byNumber.get(sets.length)!);
  return sets;
}

export const keepSets = (run: KeptRun, sets: readonly PlayedSet[]): Promise<void> =>
  setMany(
    [
      [`run:${run.id}`, run],
      [`sets:${run.id}:${sets[0]!.result.set}-${sets.length}`, sets],
    ],
    store,
  );

export const forgetRun = async ({ id }: KeptRun): Promise<void> =>
  delMany([`run:${id}`, ...(await keysFrom(`sets:${id}:`))], store);
