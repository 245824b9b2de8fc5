import * as v from "valibot";
import { ruleWords } from "../../machines/match/house-rules.ts";
import type { GameUi } from "../ui/board.ts";

/** The rules that differ from the defaults, in the game's own words, but for any in the table's heading. */
export function houseRulesOf(
  { game, progress }: Pick<GameUi, "game" | "progress">,
  rules: object,
): string[] {
  const usual = v.parse(game.rulesSchema, {}) as Record<string, unknown>;
  return game.ruleFields.flatMap((field) => {
    const { key } = field;
    const value = (rules as Record<string, unknown>)[key];
    const isInHeading = progress(1, rules) !== progress(1, { ...rules, [key]: usual[key] });
    return String(value) === String(usual[key]) || isInHeading ? [] : ruleWords(field, value);
  });
}
