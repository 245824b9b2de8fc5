import { existsSync } from "node:fs";
import * as v from "valibot";
import type { Game } from "../../machines/match/game.ts";
import { isObject, respeltRules } from "../../machines/record/keys.ts";
import { readJson } from "../../machines/record/read.ts";
import { RecordError } from "../../machines/record/record.ts";
import { readBytes } from "./record-files.ts";
import { InputError } from "./terminal.ts";

function jsonOr(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function fromFile(file: string): object {
  try {
    const json = readJson(readBytes(file));
    if (isObject(json)) return json;
    throw new RecordError("The file must hold a JSON object of rules");
  } catch (error) {
    throw error instanceof RecordError ? new InputError(`${file}: ${error.message}`) : error;
  }
}

/** `moon=add,passing=left/right`. PowerShell may have turned the commas into spaces. */
function fromPairs(game: Game, text: string): object {
  const pairs = text.split(/[,;\s]+(?=\w+\s*=)/).map((pair) => /^(\w+)\s*=\s*(.*)$/s.exec(pair));
  if (pairs.includes(null))
    throw new InputError(`${text} is not a file, a JSON object or KEY=VALUE`);
  const typed = respeltRules(game, Object.fromEntries(pairs.map((pair) => [pair![1], pair![2]])));
  const usual = v.parse(game.rulesSchema, {}) as Record<string, unknown>;
  return Object.fromEntries(
    Object.entries(typed).map(([key, value]: [string, string]) => {
      const words = value.replace(/^(true|false)$/i, (word) => word.toLowerCase());
      if (!Array.isArray(usual[key])) return [key, jsonOr(words)];
      return [key, (words.match(/[^\s,/[\]"]+/g) ?? []).map(jsonOr)];
    }),
  );
}

/** Reads one `--rules`. The game checks the values when the run is planned. */
export function readRules(game: Game, flag: string): object {
  const text = flag.trim();
  if (text === "usual") return {};
  if (existsSync(flag)) return respeltRules(game, fromFile(flag));
  const json = jsonOr(text);
  return isObject(json) ? respeltRules(game, json) : fromPairs(game, text);
}
