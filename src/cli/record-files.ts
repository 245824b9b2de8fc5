import { readFileSync, statSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import type { Game } from "../../machines/match/game.ts";
import { checkFileSize, readRecord } from "../../machines/record/read.ts";
import { type GameRecord, RecordError } from "../../machines/record/record.ts";
import { loadGame } from "../games/load.ts";
import { EXIT, printJson, warn } from "./terminal.ts";

function readBytes(file: string): Uint8Array {
  try {
    checkFileSize(statSync(file).size);
    return readFileSync(file);
  } catch (error) {
    const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    throw cause ? new RecordError(`The file cannot be read: ${cause}`) : error;
  }
}

/** Hands each file's record to `handle`, and goes on after a bad one. */
export async function forEachRecord(
  files: readonly string[],
  { json }: { json?: boolean },
  handle: (file: string, game: Game, record: GameRecord) => void | Promise<void>,
): Promise<void> {
  for (const file of files) {
    try {
      const record = readRecord(readBytes(file));
      await handle(file, await loadGame(record.game), record);
    } catch (error) {
      if (!(error instanceof RecordError)) throw error;
      const { deal, move, message } = error;
      if (json) printJson({ file, error: { deal, move, message } });
      else warn(`${file}: ${error.located}`);
      process.exitCode = EXIT.badInput;
    }
  }
}
