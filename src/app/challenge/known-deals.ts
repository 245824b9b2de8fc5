import type { GameRecord } from "../../../machines/record/record.ts";

const PREFIX = "gander:challenged:";

/** A challenge is known by its first deal, whoever's link brought it. */
export const firstHandsOf = ({ deals }: GameRecord): string => String(deals[0]!.hands);

/**
 * Notes that this browser has sent or opened these cards, which holds when their game is deleted.
 * Returns whether it had already.
 */
export function noteChallenge(record: GameRecord): boolean {
  const key = PREFIX + firstHandsOf(record);
  let wasKnown = false;
  try {
    wasKnown = key in localStorage;
    localStorage.setItem(key, "");
  } catch {
    // Storage is full or blocked, which the table reports.
  }
  return wasKnown;
}
