import { createHash } from "node:crypto";
import { createReadStream, statSync } from "node:fs";
import { pipeline } from "node:stream/promises";
import { type Entrant, isLevel } from "../plan.ts";
import type { BotFingerprints } from "../results-file.ts";
import { commandOf } from "./spawn-bot.ts";

/** Commands such as `java Bot` and `python3 -m bot` name a file without its ending. */
const ENDINGS = ["", ".class", ".py", ".js", ".exe"];

/** A word of a command, with the `>` before it if the command writes to it. */
const WORD = /(>\s*)?(?:"([^"]*)"|'([^']*)'|((?:\\ |[^\s;|&<>()='"])+))/g;

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function filesNamedIn(spec: string): string[] {
  const command = commandOf(spec);
  if (command === undefined) return isLevel(spec) ? [] : [spec];
  return [...command.matchAll(WORD)]
    .filter(([, isWritten]) => !isWritten)
    .map(([, , double, single, bare]) => double ?? single ?? bare!.replaceAll("\\ ", " "))
    .flatMap((word) => ENDINGS.map((ending) => word + ending));
}

/** Lets a later run tell whether these are still the same bots. */
export async function sourcesOf(bots: readonly Entrant[]): Promise<BotFingerprints> {
  const files = bots.flatMap(({ spec }) => filesNamedIn(spec)).filter(isFile);
  const sources: Record<string, string> = {};
  for (const file of new Set(files)) {
    const hash = createHash("sha256");
    await pipeline(createReadStream(file), hash);
    sources[file] = hash.digest("hex");
  }
  return sources;
}
