import type { GameSnapshot, Seat } from "../../machines/match/game.ts";
import type { Draft } from "../../machines/record/draft.ts";
import type { GameRecord } from "../../machines/record/record.ts";

export const SAVE_PREFIX = "gander:game:";
const LATEST_KEY = "gander:latest";

/** One game in the browser's storage. */
export interface Save {
  readonly record: GameRecord;
  readonly draft: Draft | null;
  /** Rises with each write, so that two tabs can tell when both wrote. */
  readonly revision: number;
  readonly savedAt: number;
  /** With the scores and winners kept, a list replays nothing and a resume only the last deal. */
  readonly scores: readonly (readonly number[])[];
  readonly winners: readonly Seat[];
}

export const saveOf = (
  record: GameRecord,
  match: GameSnapshot,
  draft: Draft | null = null,
  revision = 0,
): Save => ({
  record,
  draft,
  revision,
  savedAt: Date.now(),
  scores: match.context.scores,
  winners: match.context.winners,
});

/** Games that storage would not take. They last as long as the page. */
export const unsaved = new Map<string, string>();

/** Games that are only being looked at, such as the arena's. They are neither stored nor listed. */
export const lent = new Map<string, string>();

export const newSaveId = (): string =>
  crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36);

/** Blocked storage throws at a touch; to a reader that is the same as empty. */
function readKey(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

export const readSave = (id: string): string | null =>
  unsaved.get(id) ?? lent.get(id) ?? readKey(SAVE_PREFIX + id);

export const latestSaveId = (): string | null => [...unsaved.keys()].at(-1) ?? readKey(LATEST_KEY);

/** Gives the text written. If storage is full or blocked, the game goes into `unsaved`. */
export function writeSave(id: string, save: Save): string {
  const text = JSON.stringify(save);
  try {
    localStorage.setItem(SAVE_PREFIX + id, text);
    localStorage.setItem(LATEST_KEY, id);
    unsaved.delete(id);
  } catch {
    unsaved.set(id, text);
  }
  return text;
}
