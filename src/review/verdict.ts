import type { Move, Seat } from "../../machines/match/game.ts";
import { type Appraisal, byMeasure, type Prospects, type Scale } from "../bots/bot.ts";

/** From the mildest up. */
export const FAULTS = ["inaccuracy", "mistake", "blunder"] as const;
export type Fault = (typeof FAULTS)[number];

/**
 * From the best down. `forMatch` gives up points for a better chance of winning, `close` loses too
 * little to matter, and `unclear` may lose more, but not beyond the noise.
 */
const GRADES = ["same", "forMatch", "close", "unclear", ...FAULTS] as const;
export type Grade = (typeof GRADES)[number];

export const isFault = (grade: Grade | undefined): grade is Fault =>
  FAULTS.includes(grade as Fault);

/** A deal has dozens of decisions, so two standard errors would often mark a sound one. */
const CLEAR_OF_NOISE = 3;
/** The fall in the chance of winning that is a mistake. Each game sets its own for points. */
const MISTAKE_IN_CHANCE = 0.1;
/** A chance below this shows as 0%. */
export const NO_CHANCE = 0.005;

export interface Verdict extends Appraisal {
  readonly grade: Grade;
  /** How far the choice falls short of the expert's on each measure; never below 0. */
  readonly cost: Prospects;
}

function gradeOf(cost: number, noise: number, mistake: number): Grade {
  if (cost < mistake / 2) return "close";
  if (cost <= CLEAR_OF_NOISE * noise) return "unclear";
  if (cost < mistake) return "inaccuracy";
  return cost < 2 * mistake ? "mistake" : "blunder";
}

const chanceGrade = ({ noise }: Appraisal, cost: Prospects): Grade =>
  gradeOf(cost.chance, noise.chance, MISTAKE_IN_CHANCE);

function gradeOnBoth(appraisal: Appraisal, cost: Prospects, { mistake }: Scale): Grade {
  const { advised, played, noise } = appraisal;
  const onPoints = gradeOf(cost.points, noise.points, mistake);
  const onChance = chanceGrade(appraisal, cost);
  if (isFault(onChance) && played.chance < NO_CHANCE) return "blunder";
  if (onPoints !== "close" && played.chance - advised.chance >= NO_CHANCE) return "forMatch";
  return GRADES.indexOf(onChance) > GRADES.indexOf(onPoints) ? onChance : onPoints;
}

export function verdictOn(moves: readonly Move[], appraisal: Appraisal, scale: Scale): Verdict {
  const { advice, advised, played } = appraisal;
  const cost = byMeasure((measure) => Math.max(0, advised[measure] - played[measure]));
  const isSame = moves.every((move) => advice.moves.includes(move));
  return { ...appraisal, cost, grade: isSame ? "same" : gradeOnBoth(appraisal, cost, scale) };
}

/** Sorts by the mark, then by any harm to the match, and then by points. */
export function worstFirst(a: Verdict, b: Verdict): number {
  const harm = (verdict: Verdict): number =>
    isFault(chanceGrade(verdict, verdict.cost)) ? verdict.cost.chance : 0;
  return (
    GRADES.indexOf(b.grade) - GRADES.indexOf(a.grade) ||
    harm(b) - harm(a) ||
    b.cost.points - a.cost.points
  );
}

/** A deal's scores as an appraisal would value them. */
export function resultOf(scores: readonly number[], seat: Seat, { measure }: Scale): number {
  const own = scores[seat]!;
  return measure === "penalty" ? -own : own - Math.max(...scores.toSpliced(seat, 1));
}

/** An appraisal's points as the score sheet would have them: a lead, or the points taken. */
export const asScored = (points: number, { measure }: Scale): number =>
  measure === "lead" ? points : -points;
