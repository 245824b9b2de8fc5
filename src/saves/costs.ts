import * as v from "valibot";
import { type Save, storedText } from "./store.ts";

// A review takes seconds, so its figures are kept. They lie apart from the save, because a write
// to that tells other tabs that the game has moved on.
const PREFIX = "gander:costs:";

const costSchema = v.object({
  /** How many decisions were judged. */
  judged: v.number(),
  /** What the faults among them cost together. */
  points: v.number(),
});
const keptSchema = v.object({ deals: v.number(), seats: v.array(v.nullable(costSchema)) });

export type Cost = v.InferOutput<typeof costSchema>;
/** By seat. A bot's is null. */
export type Costs = readonly (Cost | null)[];

/** Keeps the figures from a review of a stored game's first `deals` deals. */
export function keepCosts(id: string, deals: number, seats: Costs): void {
  try {
    if (storedText(id)) localStorage.setItem(PREFIX + id, JSON.stringify({ deals, seats }));
  } catch {
    // Storage is full, and a review gives them again.
  }
}

/** Null unless every deal has been reviewed. */
export function keptCosts(id: string, { scores }: Save): Costs | null {
  try {
    const kept: unknown = JSON.parse(localStorage.getItem(PREFIX + id)!);
    return v.is(keptSchema, kept) && kept.deals === scores.length ? kept.seats : null;
  } catch {
    return null;
  }
}

/** Call it before the game is deleted. */
export function forgetCosts(id: string): void {
  if (storedText(id)) localStorage.removeItem(PREFIX + id);
}
