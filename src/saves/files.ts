import * as v from "valibot";
import { isObject } from "../../machines/record/keys.ts";
import { checkFileSize, readJson } from "../../machines/record/read.ts";
import { RecordError } from "../../machines/record/record.ts";
import { download } from "../statecharts/controls/download.ts";
import { continues } from "./continues.ts";
import { inSlices, refereed } from "./library.ts";
import { type Entry, entryOf, listSaves, parseSave } from "./parse.ts";
import { isFinished, newSaveId, readSave, type Save, writeSave } from "./store.ts";

const BACKUP_FORMAT = 1;
/** Twice what a browser's storage holds. */
const MAX_BACKUP_BYTES = 10_000_000;

/** Downloads the record with any draft or challenge, or the stored text as it is if that cannot be read. */
export function exportSave(id: string): void {
  const { save, text } = entryOf(id);
  if (!save) return download(`unreadable-${id}.json`, text);
  const json = { ...save.record, draft: save.draft ?? undefined, challenge: save.challenge };
  return download(`${save.record.game}-${id}.json`, `${JSON.stringify(json, null, 2)}\n`);
}

/** Every game, and so every result. One that cannot be read goes in as its stored text. */
export const backupText = (): string =>
  JSON.stringify({
    ganderBackup: BACKUP_FORMAT,
    games: listSaves().map(({ save, text }) => save ?? text),
  });

/** What a file holds, as saves that are not yet checked. */
async function gamesIn(file: File): Promise<unknown[]> {
  const isBackup = (await file.slice(0, 200).text()).replaceAll("\0", "").includes("ganderBackup");
  if (!isBackup) checkFileSize(file.size);
  else if (file.size > MAX_BACKUP_BYTES)
    throw new RecordError("The backup is over the limit of 10 MB");
  const json = readJson(new Uint8Array(await file.arrayBuffer()));
  if (!v.is(v.object({ ganderBackup: v.unknown() }), json)) {
    const { draft, challenge } = isObject(json) ? json : {};
    return [{ record: json, draft, challenge, savedAt: Date.now() }];
  }
  if (json.ganderBackup !== BACKUP_FORMAT)
    throw new RecordError("The backup needs a later version of Gander");
  if (!v.is(v.object({ games: v.array(v.unknown()) }), json))
    throw new RecordError('The backup has no list of "games"');
  return json.games;
}

/** Whether `later` holds all that `earlier` does. Nothing comes after a final result. */
const includes = (later: Save, earlier: Save): boolean =>
  continues(later.record, earlier.record) &&
  (!isFinished(earlier) ||
    (isFinished(later) && later.record.deals.length === earlier.record.deals.length));

const firstHands = ({ record }: Save): string => String(record.deals[0]!.hands);

type ImportResult = "added" | "updated" | "known";

/** Stores a game unless it is known. It replaces only an unfinished copy of which it holds every move. */
async function merge(save: Save, ids: readonly string[]): Promise<[ImportResult, string]> {
  const copies = await Promise.all(
    ids
      .map((id) => entryOf(id))
      .map(async ({ id, text, save: copy }) => ({
        id,
        text,
        copy: copy && (await refereed(copy).catch(() => null)),
      })),
  );
  const known = copies.find(({ copy }) => copy && includes(copy, save));
  if (known) return ["known", known.id];
  const older = copies.find(
    ({ id, text, copy }) =>
      copy && !isFinished(copy) && includes(save, copy) && readSave(id) === text,
  );
  const id = older?.id ?? newSaveId();
  writeSave(id, { ...save, revision: (older?.copy?.revision ?? 0) + 1 });
  return [older ? "updated" : "added", id];
}

export type ImportReport = Record<ImportResult, number> & { readonly problems: string[] };

/** Takes in records and backups. A bad game or file is named, and does not stop the rest. */
export async function importFiles(files: readonly File[]): Promise<ImportReport> {
  const report: ImportReport = { added: 0, updated: 0, known: 0, problems: [] };
  const complain = (place: string, error: unknown): void =>
    void report.problems.push(
      `${place}: ${error instanceof RecordError ? error.located : "It cannot be read"}.`,
    );
  const idsByHands = new Map<string, string[]>();
  function index({ id, save }: Pick<Entry, "id" | "save">): void {
    if (save) idsByHands.set(firstHands(save), [...(idsByHands.get(firstHands(save)) ?? []), id]);
  }
  listSaves().forEach(index);

  for await (const file of inSlices(files)) {
    const games = (await gamesIn(file).catch((error) => complain(file.name, error))) ?? [];
    // The games of one backup are all different games, however alike they are.
    const added = [];
    for await (const [place, game] of inSlices([...games.entries()])) {
      try {
        const save = await refereed(parseSave(game));
        const [fate, id] = await merge(save, idsByHands.get(firstHands(save)) ?? []);
        report[fate]++;
        if (fate === "added") added.push({ id, save });
      } catch (error) {
        complain(games.length > 1 ? `${file.name}, game ${place + 1}` : file.name, error);
      }
    }
    added.forEach(index);
  }
  return report;
}
