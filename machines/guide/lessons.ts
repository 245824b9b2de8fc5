import { itemsOf } from "../cards/notation.ts";
import type { Move } from "../match/game.ts";
import type { DealRecord } from "../record/record.ts";

/** One step of a guided round. Moves are written as a record has them. */
export interface Lesson {
  readonly title: string;
  readonly text: string;
  /** Moves that the guide makes first, for any seat. */
  readonly watch?: string;
  /** Moves that the learner then makes. Without any, they read and press Next. */
  readonly play?: string;
}

/** A chosen deal, and the lessons whose moves play it to the end. */
export interface GuidedRound {
  /** The learner has the first seat. */
  readonly players: readonly string[];
  readonly rules: object;
  readonly deal: DealRecord;
  readonly lessons: readonly Lesson[];
}

/** Every move of these lessons, in order. */
export const scriptOf = (lessons: readonly Lesson[]): Move[] =>
  lessons.flatMap(({ watch = "", play = "" }) => itemsOf(`${watch} ${play}`));
