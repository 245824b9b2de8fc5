import jStat from "jstat";

/** The chance of a wrong claim that a run accepts. */
export const RISK = 0.05;

/** How many standard errors an interval reaches to each side, after this many sets. */
export type Reach = (sets: number) => number;

/** Beyond this, Student's t is the normal distribution to five figures. */
const MAX_FREEDOM = 100_000;

/** Student's t, which holds for one look at a number of sets that was chosen beforehand. */
export const reachAtEnd =
  (risk: number): Reach =>
  (sets) =>
    jStat.studentt.inv(1 - risk / 2, Math.min(sets - 1, MAX_FREEDOM));
