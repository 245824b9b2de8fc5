import type { Game } from "../../../machines/match/game.ts";
import { ruleWords } from "../../../machines/match/house-rules.ts";
import type { Comparison, ComparisonRow, Playtest, Summary, Variant } from "../summary.ts";
import { countedSets, estimateParts, showEstimate, showRules } from "../wording.ts";

const USUAL = "Usual rules";

/** As `--rules` takes it, which is short enough for a terminal's column. */
export const variantFlag = (variant: Pick<Variant, "rules">): string => showRules(variant) || USUAL;

/** In the game's own words. */
export const variantName = ({ ruleFields }: Game, rules: object): string =>
  ruleFields
    .flatMap((field) => (field.key in rules ? ruleWords(field, Reflect.get(rules, field.key)) : []))
    .join("; ") || USUAL;

export const comparisonName = ({ split, group, sets }: Comparison, { unit }: Summary): string =>
  split === null ? `All ${unit}` : `${split}: ${group} (${countedSets({ sets, unit })})`;

type Difference = ComparisonRow["differences"][number];

/** A difference and its margin. That of a rate is in percentage points. */
export function differenceParts(difference: Difference, isRate: boolean): [string, string] {
  if (!difference) return ["–", ""];
  if (Math.abs(difference.mean) + (difference.ci95 ?? 0) < 1e-6) return ["same", ""];
  const [size, margin] = estimateParts({ ...difference, mean: Math.abs(difference.mean) }, isRate);
  return [`${difference.mean < 0 ? "−" : "+"}${size.replace("%", "")}`, margin];
}

const changedBy = ({ comparisons }: Playtest, later: number): ComparisonRow[] =>
  comparisons[0]!.rows.filter(({ differences }) => differences[later]?.decided);

export function headline(playtest: Playtest): string {
  const { variants, comparisons } = playtest;
  const [first] = comparisons[0]!.rows;
  if (variants.length === 1) return `${first!.label} ${showEstimate(first!.values[0]!, true)}`;
  const changed = new Set(
    variants.slice(1).flatMap((_variant, later) => changedBy(playtest, later)),
  );
  if (changed.size === 0) return "No difference is clear";
  return `The rules change ${changed.size} of ${comparisons[0]!.rows.length} measures`;
}

/** A sentence on each variant after the first. */
export const findings = (playtest: Playtest): string[] =>
  playtest.variants.slice(1).map((variant, later) => {
    const changes = changedBy(playtest, later).map(
      ({ label, isRate, values }) =>
        `${label} ${estimateParts(values[0]!, isRate)[0]} → ${estimateParts(values[later + 1]!, isRate)[0]}`,
    );
    return `${variant.name} — ${changes.join("; ") || "every difference could be luck"}.`;
  });

export const DIFFERENCE_NOTE =
  "A difference is from the first column, on the same cards, and in percentage points for a rate.";
