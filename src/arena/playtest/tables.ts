// A playtest's tables, laid out once for the terminal and the page.
import type { Comparison, ComparisonRow } from "../summary.ts";
import { estimateParts, figure } from "../wording.ts";
import type { Traffic } from "./traffic.ts";
import { differenceParts } from "./wording.ts";

export interface TableCell {
  readonly parts: [figure: string, margin: string];
  /** For a difference: whether it is too large to be luck. */
  readonly isClear?: boolean;
}

/** Each variant after the first is followed by its difference from the first. */
export const headingsOf = (names: readonly string[]): string[] =>
  names.flatMap((name, index) => (index > 0 ? [name, "Difference"] : name));

export const cellsOf = ({ values, differences, isRate }: ComparisonRow): TableCell[] =>
  values.flatMap((value, index): TableCell[] => {
    // What has never varied gives no measure of how much it can.
    const own: TableCell = {
      parts: value ? estimateParts({ ...value, ci95: value.ci95 || null }, isRate) : ["–", ""],
    };
    if (index === 0) return [own];
    const difference = differences[index - 1]!;
    return [
      own,
      { parts: differenceParts(difference, isRate), isClear: difference?.decided ?? false },
    ];
  });

export const resultRows = ({ rows }: Comparison): ComparisonRow[] =>
  rows.filter(({ isResult }) => isResult);

/** Each transition that was taken, with its count under each variant. */
export const takenRows = ({ variants }: { variants: readonly Traffic[] }): string[][] =>
  Object.keys(variants[0]!.taken)
    .filter((id) => variants.some(({ taken }) => taken[id]! > 0))
    .map((id) => [id, ...variants.map(({ taken }) => figure(taken[id] ?? 0))]);
