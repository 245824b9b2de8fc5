import { existsSync } from "node:fs";
import { extname } from "node:path";
import { LEVELS } from "../../bots/bot.ts";
import { type Entrant, isLevel, PlanError, readEntrants } from "../plan.ts";
import { commandOf } from "./spawn-bot.ts";

/** What runs a file that is no module, by its ending. */
const RUNNERS: Readonly<Record<string, string>> = {
  ".py": "python3 ",
  ".rb": "ruby ",
  ".sh": "sh ",
  ".java": "java ",
  ".jar": "java -jar ",
  ".exe": "",
};

function checkSpec(spec: string): void {
  if (isLevel(spec) || commandOf(spec) !== undefined) return;
  const exists = existsSync(spec);
  const runner = !exists && spec.includes(" ") ? "" : RUNNERS[extname(spec).toLowerCase()];
  if (runner !== undefined) {
    const file = exists && spec.includes(" ") ? `'${spec}'` : spec;
    throw new PlanError(
      `"${spec}" is not a JavaScript or TypeScript module. Try --bot "cmd:${runner}${file}".`,
    );
  }
  if (exists) return;
  throw new PlanError(
    `There is no bot "${spec}". Give ${LEVELS.join(", ")}, the path of a module, or cmd:COMMAND.`,
  );
}

/** Reads each `[NAME=]SPEC` of a command line, and refuses one that cannot be run. */
export function entrantsOf(entries: readonly string[], field: readonly string[] = []): Entrant[] {
  const entrants = readEntrants(entries, field, existsSync);
  for (const { spec } of entrants) checkSpec(spec);
  return entrants;
}
