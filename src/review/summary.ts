import { sum } from "d3-array";
import type { Seat } from "../../machines/match/game.ts";
import { byMeasure, type Prospects } from "../bots/bot.ts";
import type { Decision } from "./decisions.ts";
import { type Fault, isFault, type Verdict, worstFirst } from "./verdict.ts";

/** A decision that the expert has looked at. The verdict is null if it could not appraise it. */
export interface Reviewed extends Decision {
  readonly verdict: Verdict | null;
}

export type Marked = Reviewed & { readonly verdict: Verdict & { readonly grade: Fault } };

/** How one seat played. */
export interface SeatSummary {
  /** How many of its decisions were judged. */
  readonly judged: number;
  /** Its marked decisions, the worst first. */
  readonly faults: readonly Marked[];
  /** What those cost together. A cost too small or unsure to be marked is mostly noise. */
  readonly cost: Prospects;
}

/** How many of a player's faults a summary shows. */
export const WORST_SHOWN = 3;

export function summaryOf(reviewed: readonly Reviewed[], seat: Seat): SeatSummary {
  const own = reviewed.filter((made) => made.seat === seat && made.verdict);
  const faults = own
    .filter((made): made is Marked => isFault(made.verdict?.grade))
    .sort((a, b) => worstFirst(a.verdict, b.verdict));
  const cost = byMeasure((measure) => sum(faults, ({ verdict }) => verdict.cost[measure]));
  return { judged: own.length, faults, cost };
}
