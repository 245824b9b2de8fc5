import { readFileSync, statSync } from "node:fs";
import type { Game } from "../../machines/match/game.ts";
import { checkFileSize, readRecord } from "../../machines/record/read.ts";
import { type GameRecord, RecordError } from "../../machines/record/record.ts";
import { loadGame } from "../games/load.ts";
import { expanded } from "./files.ts";
import { canPrint, EXIT, printJson, systemCause, warn } from "./terminal.ts";

export function readBytes(file: string): Uint8Array {
  try {
    checkFileSize(statSync(file).size);
    return readFileSync(file);
  } catch (error) {
    const cause = systemCause(error);
    throw cause ? new RecordError(`The file cannot be read: ${cause}`) : error;
  }
}

/** Hands each file's record to `handle`, and goes on after a bad one. */
export async function forEachRecord(
  files: readonly string[],
  { json }: { json?: boolean },
  handle: (file: string, game: Game, record: GameRecord) => void | Promise<void>,
): Promise<void> {
  for (const file of await expanded(files)) {
    if (!canPrint()) return;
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
