import * as v from "valibot";
import type { RuleField } from "../../machines/match/game.ts";
import type { GameUi } from "../ui/board.ts";

function ruleWords({ label, choices }: RuleField, value: unknown): string {
  if (typeof value === "boolean") return value ? label : `${label}: no`;
  const text = [value].flat().join(", ");
  return `${label}: ${choices?.[text]?.replace(/^./, (first) => first.toLowerCase()) ?? text}`;
}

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
