import type { GameSnapshot, Seat } from "../../machines/match/game.ts";
import type { Draft } from "../../machines/record/draft.ts";
import type { GameRecord } from "../../machines/record/record.ts";

export const SAVE_PREFIX = "gander:game:";

/** One game in the browser's storage. */
export interface Save {
  readonly record: GameRecord;
  readonly draft: Draft | null;
  /** The code of the challenge that the game was opened from, which holds its deals to come. */
  readonly challenge?: string | undefined;
  /** Rises with each write, so that a tab can tell whether another had seen its move. */
  readonly revision: number;
  readonly savedAt: number;
  /** These two let a list be drawn before its games are refereed. No game is resumed from them. */
  readonly scores: readonly (readonly number[])[];
  /** Empty until the result is final. */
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
  winners: match.can({ type: "ACCEPT_DRAW" }) ? [] : match.context.winners,
});

export const isFinished = ({ winners }: Save): boolean => winners.length > 0;

/** Games that storage would not take, each with what it held instead. They last as long as the page. */
export const unsaved = new Map<string, { text: string; stored: string | null }>();

/** Games that are only being looked at, such as the arena's. They are neither stored nor listed. */
export const lent = new Map<string, string>();

export const newSaveId = (): string =>
  crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36);

/** Blocked storage throws at a touch; to a reader that is the same as empty. */
function fromStorage<Value>(read: () => Value): Value | null {
  try {
    return read();
  } catch {
    return null;
  }
}

export const storedText = (id: string): string | null =>
  fromStorage(() => localStorage.getItem(SAVE_PREFIX + id));

/** Once another tab has saved a game that this one holds unsaved, they are two games. */
function separateUnsaved(id: string): void {
  const held = unsaved.get(id);
  if (!held || held.stored === storedText(id)) return;
  unsaved.delete(id);
  unsaved.set(newSaveId(), { text: held.text, stored: null });
}

export function readSave(id: string): string | null {
  separateUnsaved(id);
  return unsaved.get(id)?.text ?? storedText(id) ?? lent.get(id) ?? null;
}

export function saveIds(): string[] {
  for (const id of unsaved.keys()) separateUnsaved(id);
  const stored = (fromStorage(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(SAVE_PREFIX))
    .map((key) => key.slice(SAVE_PREFIX.length));
  return [...new Set([...stored, ...unsaved.keys()])];
}

/** If storage is full or blocked, the game goes into `unsaved`. */
export function writeSave(id: string, save: Save): void {
  const text = JSON.stringify(save);
  try {
    localStorage.setItem(SAVE_PREFIX + id, text);
    unsaved.delete(id);
  } catch {
    unsaved.set(id, { text, stored: storedText(id) });
  }
}

export function deleteSave(id: string): void {
  unsaved.delete(id);
  if (storedText(id) !== null) localStorage.removeItem(SAVE_PREFIX + id);
}

/** A browser may otherwise clear its storage to make room. Only secure pages can ask. */
export const askToPersist = (): void => void navigator.storage?.persist();
