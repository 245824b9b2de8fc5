import type { Game, GameSnapshot } from "../../machines/match/game.ts";
import { checkFileSize, readRecord } from "../../machines/record/read.ts";
import { type GameRecord, recordOf } from "../../machines/record/record.ts";
import { resume } from "../../machines/record/resume.ts";
import { loadGame } from "../games/load.ts";
import { continues } from "./continues.ts";
import { mendedNames } from "./names.ts";
import { listSaves } from "./parse.ts";
import { lent, newSaveId, type Save, saveOf, writeSave } from "./store.ts";

/** The save as the game's machine has it, in standard notation. Throws a `RecordError` if it is bad. */
export async function refereed(save: Save): Promise<Save> {
  const { record, draft, challenge, savedAt, revision } = save;
  const game = await loadGame(record.game);
  const { players, bots, revealed } = record;
  const resumed = resume(game, { ...record, players: mendedNames(players) }, draft);
  const standard = { ...recordOf(game, resumed.match.context), bots, revealed };
  return { ...saveOf(standard, resumed.match, resumed.draft, revision), challenge, savedAt };
}

const SLICE_MS = 30;

/** Goes through items that each take work, and lets the page draw and answer in between. */
export async function* inSlices<Item>(items: readonly Item[]): AsyncGenerator<Item> {
  let began = performance.now();
  for (const item of items) {
    yield item;
    if (performance.now() - began < SLICE_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    began = performance.now();
  }
}

/** Saves a position as a game of its own, unless one stands there already, and gives its id. */
export function addMatch(
  game: Game,
  match: GameSnapshot,
  { bots, revealed }: Pick<GameRecord, "bots" | "revealed">,
): string {
  const record = { ...recordOf(game, match.context), bots, revealed };
  const twin = listSaves().find(
    ({ save }) => save && continues(save.record, record) && continues(record, save.record),
  );
  const id = twin?.id ?? newSaveId();
  if (!twin) writeSave(id, saveOf(record, match));
  return id;
}

/** Gives a record an id that the replay page can open, without saving it. */
export function lendRecord(record: GameRecord): string {
  const id = newSaveId();
  lent.set(id, JSON.stringify({ record }));
  return id;
}

export async function readRecordFile(file: File): Promise<GameRecord> {
  checkFileSize(file.size);
  return readRecord(new Uint8Array(await file.arrayBuffer()));
}
