import type { Move, Seat } from "../../machines/match/game.ts";
import type { Advice, Scale } from "../bots/bot.ts";

/** From the mildest up. */
export const FAULTS = ["inaccuracy", "mistake", "blunder"] as const;
export type Fault = (typeof FAULTS)[number];

/** `close` loses too little to matter; `unclear` may lose more, but not beyond the noise. */
export type Grade = "same" | "close" | "unclear" | Fault;

export const isFault = (grade: Grade | undefined): grade is Fault =>
  FAULTS.includes(grade as Fault);

/** A deal has dozens of decisions, so two standard errors would often mark a sound one. */
const CLEAR_OF_NOISE = 3;

export interface Verdict {
  readonly grade: Grade;
  /** The expected result after the move that was made. */
  readonly value: number;
  /** How much less that is than after the expert's move. */
  readonly loss: number;
  readonly expertMove: Move;
  readonly reason: string;
}

function gradeOf(loss: number, noise: number, { mistake }: Scale): Grade {
  if (loss < mistake / 2) return "close";
  if (loss <= CLEAR_OF_NOISE * noise) return "unclear";
  if (loss < mistake) return "inaccuracy";
  return loss < 2 * mistake ? "mistake" : "blunder";
}

export function verdictOn(
  move: Move,
  { move: expertMove, reason, appraisals }: Advice,
  scale: Scale,
): Verdict {
  const [made, advised] = [move, expertMove].map((wanted) =>
    appraisals.find((appraisal) => appraisal.move === wanted)!,
  );
  const loss = Math.max(0, advised!.value - made!.value);
  const grade = move === expertMove ? "same" : gradeOf(loss, made!.noise, scale);
  return { grade, value: made!.value, loss, expertMove, reason };
}

/** A deal's scores as an appraisal would value them. */
export function resultOf(scores: readonly number[], seat: Seat, { measure }: Scale): number {
  const own = scores[seat]!;
  return measure === "penalty" ? -own : own - Math.max(...scores.toSpliced(seat, 1));
}
