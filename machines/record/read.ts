import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { type GameRecord, RecordError } from "./record.ts";
import { checkRecord } from "./schema.ts";

const MAX_RECORD_BYTES = 5_000_000;

/** Call this before reading a file. */
export function checkFileSize(bytes: number): void {
  if (bytes > MAX_RECORD_BYTES) throw new RecordError("The file is over the limit of 5 MB");
}

function parseJson(text: string): unknown {
  // Guessing at a legacy code page would quietly change players' names.
  if (text.includes("\uFFFD"))
    throw new RecordError("The file is not UTF-8 text. Save it again as UTF-8");
  if (text.trim() === "") throw new RecordError("The file is empty");
  try {
    return JSON.parse(text);
  } catch (error) {
    const fault =
      text.trimStart().startsWith("{") && !text.trimEnd().endsWith("}")
        ? "is cut off"
        : "is not valid JSON";
    throw new RecordError(`The file ${fault} (${(error as Error).message})`);
  }
}

/** Reads a file's bytes as a record. Its cards and moves are checked when it is replayed. */
export const readRecord = (bytes: Uint8Array): GameRecord =>
  checkRecord(parseJson(legacyHookDecode(bytes)));
