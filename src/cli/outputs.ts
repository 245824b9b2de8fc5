// Every file that a command writes goes through here, so that none replaces a user's own.
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import type { GameRecord } from "../../machines/record/record.ts";
import { InputError, systemCause } from "./terminal.ts";

const OPENING_BYTES = 4096;

/** A kind of file that Gander writes. */
export interface OutputKind {
  /** Completes "it is not …": "an HTML report". */
  readonly noun: string;
  /** Matches the first 4 kB of every file of this kind, and of no other. */
  readonly opening: RegExp;
}

/** Runs `write`, and turns the system's refusal into a line that names the file. */
export function writing<Result>(path: string, write: () => Result): Result {
  try {
    return write();
  } catch (error) {
    const cause = systemCause(error);
    throw cause ? new InputError(`Cannot write to ${path}: ${cause}`) : error;
  }
}

/** Makes a folder, and fails now if nothing can be written in it. */
export function prepareFolder(folder: string): void {
  writing(folder, () => {
    if (!fs.existsSync(folder)) fs.mkdirSync(folder, { recursive: true });
    fs.rmdirSync(fs.mkdtempSync(join(folder, ".gander-")));
  });
}

function openingOf(file: string): string {
  const descriptor = fs.openSync(file, "r");
  const bytes = Buffer.alloc(OPENING_BYTES);
  try {
    return bytes.toString("utf8", 0, fs.readSync(descriptor, bytes));
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Fails if the file cannot be written or holds something else. Call it before any long work. */
export function checkOutput(file: string, { noun, opening }: OutputKind): void {
  writing(file, () => {
    const stats = fs.statSync(file, { throwIfNoEntry: false });
    if (!stats) return prepareFolder(dirname(file));
    fs.accessSync(file, fs.constants.W_OK);
    const holdsSomething = stats.isDirectory() || (stats.isFile() && stats.size > 0);
    if (holdsSomething && !opening.test(openingOf(file))) {
      throw new InputError(`${file} is not ${noun}, so it is left alone. Name a new file.`);
    }
  });
}

/** Leaves the whole of the new text or the whole of the old, never a part. */
function replace(file: string, text: string): void {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  if (stats && !stats.isFile()) return fs.writeFileSync(file, text);
  const target = stats ? fs.realpathSync(file) : file;
  const draft = `${target}.${process.pid}.part`;
  try {
    fs.writeFileSync(draft, text, { mode: stats?.mode });
    fs.renameSync(draft, target);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

/** Writes a file, which may replace only an earlier one of its own kind. */
export function writeOutput(file: string, kind: OutputKind, text: string): void {
  checkOutput(file, kind);
  writing(file, () => replace(file, text));
}

/** Writes a record into a prepared folder. It never replaces a different game. */
export function writeRecord(file: string, record: GameRecord): void {
  const text = `${JSON.stringify(record, null, 2)}\n`;
  writing(file, () => {
    if (!fs.existsSync(file)) return replace(file, text);
    if (fs.readFileSync(file, "utf8") === text) return;
    throw new InputError(
      `${file} holds another run's game, so it is left alone. Name a new folder.`,
    );
  });
}
