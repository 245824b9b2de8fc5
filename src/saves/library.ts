import type { Game, GameSnapshot } from "../../machines/match/game.ts";
import { checkFileSize, readRecord } from "../../machines/record/read.ts";
import { type GameRecord, RecordError, recordOf } from "../../machines/record/record.ts";
import { replay } from "../../machines/record/replay.ts";
import { loadGame } from "../games/load.ts";
import { download } from "../ui/download.ts";
import { loadSave } from "./parse.ts";
import {
  lent,
  newSaveId,
  readSave,
  type Save,
  SAVE_PREFIX,
  saveOf,
  unsaved,
  writeSave,
} from "./store.ts";

export type Entry = { readonly id: string } & (
  | { readonly save: Save }
  | { readonly save: null; readonly problem: string }
);

function storedIds(): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(SAVE_PREFIX))
      .map((key) => key.slice(SAVE_PREFIX.length));
  } catch {
    return [];
  }
}

function entryFor(id: string): Entry {
  try {
    return { id, save: loadSave(id) };
  } catch (error) {
    if (!(error instanceof RecordError)) throw error;
    return { id, save: null, problem: error.located };
  }
}

const timeOf = ({ save }: Entry): number => save?.savedAt ?? Number.MAX_SAFE_INTEGER;

/** Any that cannot be read come first, and then the newest. */
export const listSaves = (): Entry[] =>
  [...new Set([...storedIds(), ...unsaved.keys()])]
    .map(entryFor)
    .sort((a, b) => timeOf(b) - timeOf(a));

export function deleteSave(id: string): void {
  unsaved.delete(id);
  if (readSave(id) !== null) localStorage.removeItem(SAVE_PREFIX + id);
}

/** Saves a position as a game of its own, and gives its id. */
export function addMatch(
  game: Game,
  match: GameSnapshot,
  marks: Pick<GameRecord, "bots" | "revealed">,
): string {
  const id = newSaveId();
  const { bots, revealed } = marks;
  writeSave(id, saveOf({ ...recordOf(game, match.context), bots, revealed }, match));
  return id;
}

/** Referees a record and saves it. Throws a `RecordError` if it is bad. */
export async function addRecord(record: GameRecord): Promise<string> {
  const game = await loadGame(record.game);
  return addMatch(game, replay(game, record), record);
}

/** Gives a record an id that the replay page can open, without saving it. */
export async function lendRecord(record: GameRecord): Promise<string> {
  const id = newSaveId();
  lent.set(id, JSON.stringify(saveOf(record, replay(await loadGame(record.game), record))));
  return id;
}

export async function readRecordFile(file: File): Promise<GameRecord> {
  checkFileSize(file.size);
  return readRecord(new Uint8Array(await file.arrayBuffer()));
}

/** Downloads the record, or the stored text as it is if that cannot be read. */
export function exportSave(id: string): void {
  const { save } = entryFor(id);
  if (save) download(`${save.record.game}-${id}.json`, `${JSON.stringify(save.record, null, 2)}\n`);
  else download(`unreadable-${id}.json`, readSave(id) ?? "");
}
