import jStat from "jstat";

/** The chance of a wrong claim that a run accepts. */
export const RISK = 0.05;

/** How many standard errors an interval reaches to each side, after this many sets. */
export type IntervalWidth = (sets: number) => number;

/** Beyond this, Student's t is the normal distribution to five figures. */
const MAX_FREEDOM = 100_000;

/** Student's t, which holds for one look at a number of sets that was chosen beforehand. */
export const reachAtEnd =
  (risk: number): IntervalWidth =>
  (sets) =>
    jStat.studentt.inv(1 - risk / 2, Math.min(sets - 1, MAX_FREEDOM));

/** The mixture's leads have a spread of about a third of one set's, which suits close contests. */
const MIXTURE_PRECISION = 10;

/**
 * Holds however often it is looked at. The likelihood ratio of the t-test, mixed over a normal
 * spread of true leads, is a martingale between equal bots, and so has at most a chance of `risk`
 * of ever reaching 1 / `risk`. This is the t at which it does: infinite for the first few sets.
 */
export const reachAtAnyTime =
  (risk: number): IntervalWidth =>
  (sets) => {
    const weight = sets + MIXTURE_PRECISION;
    const explained =
      weight * -Math.expm1(Math.log((risk ** 2 * MIXTURE_PRECISION) / weight) / sets);
    return explained < sets ? Math.sqrt((explained * (sets - 1)) / (sets - explained)) : Infinity;
  };

/** A handful of sets can agree by chance, and so give an interval of no width. */
const MIN_SETS_TO_DECIDE = 5;

/** Whether a difference's interval leaves out zero, by more than the rounding of its sums. */
export const isDecisive = (
  { mean, ci95 }: { mean: number; ci95: number | null },
  sets: number,
): boolean => sets >= MIN_SETS_TO_DECIDE && ci95 !== null && Math.abs(mean) > ci95 + 1e-9;

/** How many sets in all would decide a lead of `t` standard errors, if it held. Null if over `most`. */
export function setsToDecide(
  t: number,
  sets: number,
  reach: IntervalWidth,
  most: number,
): number | null {
  for (let more = 1; sets + more <= most; more = Math.ceil(more * 1.05)) {
    const total = Math.max(MIN_SETS_TO_DECIDE, sets + more);
    if (t * Math.sqrt(total / sets) > reach(total)) return total;
  }
  return null;
}
