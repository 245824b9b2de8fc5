import * as v from "valibot";
import { capitalised } from "../../machines/words.ts";
import type { Level } from "../bots/bot.ts";
import { levelsOf } from "../games/load.ts";
import { choice, recall, remember, type Setting } from "../ui/settings.ts";

const tableSchema = v.object({
  /** A blank name is one that was not given, and a null bot is a person. */
  sitters: v.array(v.object({ name: v.string(), bot: v.nullable(v.string()) })),
  /** Only those that differ from the game's own. */
  rules: v.record(v.string(), v.unknown()),
});

/** Who sits down, and under which rules. */
export type TablePlan = v.InferOutput<typeof tableSchema>;
export type Sitter = TablePlan["sitters"][number];

/** What the game's form held when it last dealt. The game may have changed since. */
export function lastTable(game: string): TablePlan | null {
  const stored = recall(`table:${game}`);
  return v.is(tableSchema, stored) ? stored : null;
}

export function rememberTable(game: string, plan: TablePlan): void {
  remember(`table:${game}`, plan);
  const person = plan.sitters.find(({ bot }) => !bot);
  if (person) remember("name", person.name);
}

/** The name of the first person at the last table of any game, or blank. */
export const ownName = (): string => v.parse(v.fallback(v.string(), ""), recall("name"));

/** The level of the bots that Play the computer seats. */
export function quickLevel(game: string): Setting<Level> {
  const all = levelsOf({ id: game });
  const levels = all.includes("easy") ? all.slice(all.indexOf("easy")) : all.slice(-1);
  const choices = Object.fromEntries(levels.map((level) => [level, capitalised(level)]));
  return choice<Level>(
    { key: `level:${game}`, label: "Level", choices: choices as Record<Level, string> },
    levels.includes("medium") ? "medium" : levels[0]!,
  );
}
