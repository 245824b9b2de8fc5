import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { printParseErrorCode, visit } from "jsonc-parser";
import { quote } from "../cards/notation.ts";
import { type GameRecord, RecordError } from "./record.ts";
import { checkRecord } from "./schema.ts";

const MAX_RECORD_BYTES = 5_000_000;

/** Call this before reading a file. */
export function checkFileSize(bytes: number): void {
  if (bytes > MAX_RECORD_BYTES) throw new RecordError("The file is over the limit of 5 MB");
}

const MAX_DEPTH = 100;

/** `JSON.parse` names no line, and of two equal keys it keeps the last without a word. */
function checkSyntax(text: string): void {
  const open: Set<string>[] = [];
  function enter(): void {
    if (open.push(new Set()) > MAX_DEPTH) throw new RecordError("The file is not a game record");
  }
  const leave = (): void => void open.pop();
  visit(
    text,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onObjectProperty(key, _offset, _length, line) {
        const keys = open.at(-1)!;
        if (keys.has(key)) throw new RecordError(`${quote(key)} is repeated on line ${line + 1}`);
        keys.add(key);
      },
      onError(code, offset, length, line, column) {
        const isCutOff =
          open.length > 0 &&
          text.slice(offset + length).trim() === "" &&
          !text.trimEnd().endsWith("}");
        const cause = printParseErrorCode(code)
          .replace(/\B[A-Z]/g, " $&")
          .toLowerCase();
        throw new RecordError(
          isCutOff
            ? `The file is cut off at line ${line + 1}`
            : `The file is not valid JSON at line ${line + 1}, column ${column + 1}: ${cause}`,
        );
      },
    },
    { disallowComments: true },
  );
}

/** Reads a file's bytes as JSON, or throws a `RecordError` that says where it is wrong. */
export function readJson(bytes: Uint8Array): unknown {
  const text = legacyHookDecode(bytes);
  // Guessing at a legacy code page would quietly change players' names.
  if (text.includes("\uFFFD"))
    throw new RecordError("The file is not UTF-8 text. Save it again as UTF-8");
  if (text.trim() === "") throw new RecordError("The file is empty");
  checkSyntax(text);
  return JSON.parse(text);
}

/** Reads a file's bytes as a record. Its cards and moves are checked when it is replayed. */
export const readRecord = (bytes: Uint8Array): GameRecord => checkRecord(readJson(bytes));
