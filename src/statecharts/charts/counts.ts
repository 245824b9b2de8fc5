import type { Counts } from "./diagrams.ts";
import type { ChartTransition } from "./model.ts";
import { type Word, wordsOf } from "./text.ts";

const WHOLE = new Intl.NumberFormat("en-GB", { maximumFractionDigits: 0 });
const CHANGE = new Intl.NumberFormat("en-GB", { style: "percent", signDisplay: "exceptZero" });

/** How often in each variant, or nothing for a transition that was not counted. */
export const timesTaken = ({ id }: ChartTransition, counts: readonly Counts[] = []): number[] =>
  counts.some((taken) => id in taken) ? counts.map((taken) => taken[id] ?? 0) : [];

export const isNeverTaken = (times: readonly number[]): boolean =>
  times.length > 0 && times.every((count) => count === 0);

/** `×2,710`, `×2,710 → 3,001 (+11%)` or `never taken`. */
export function countWords(transition: ChartTransition, counts?: readonly Counts[]): Word[] {
  const times = timesTaken(transition, counts);
  if (isNeverTaken(times)) return wordsOf("never\u00a0taken", "never");
  const base = times[0]!;
  return times.flatMap((count, variant) => {
    const figure = `${variant === 0 ? "×" : "→\u00a0"}${WHOLE.format(count)}`;
    const change = base > 0 && count !== base ? `(${CHANGE.format(count / base - 1)})` : "";
    return [
      ...wordsOf(figure, count === 0 ? "never" : "count"),
      ...wordsOf(change, count > base ? "more" : "fewer"),
    ];
  });
}
