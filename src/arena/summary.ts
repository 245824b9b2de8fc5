import type { Game } from "../../machines/match/game.ts";
import type { Plan } from "./plan.ts";
import type { Estimate } from "./ratios.ts";
import type { FaultCount } from "./results.ts";

export interface Measured extends Estimate {
  readonly label: string;
  readonly isRate: boolean;
}

export interface BotSummary {
  readonly name: string;
  readonly spec: string;
  /** From 1, by points a deal, with the disqualified last. */
  readonly rank: number;
  /** Points a deal. */
  readonly meanScore: number;
  /** Half the width of the 95% interval; null until there are two sets. */
  readonly ci95: number | null;
  /** The share of its games that it won, with a shared win divided. */
  readonly wins: Estimate;
  /** A game counts once for each seat held in it, and so does a deal. */
  readonly games: number;
  readonly deals: number;
  readonly moves: number;
  readonly msPerMove: number;
  readonly slowestMs: number;
  readonly faults: number;
  readonly faultCauses: readonly FaultCount[];
  readonly disqualified: boolean;
  readonly measures: Readonly<Record<string, Measured>>;
  /** How many deals ended in each score. */
  readonly scores: Readonly<Record<string, number>>;
  /** Points a deal as the run went on. */
  readonly trend: readonly (Estimate & { readonly sets: number })[];
}

/** A paired difference: `first`, the higher ranked, less `second`. */
export interface Pair {
  readonly first: string;
  readonly second: string;
  readonly score: Estimate;
  readonly wins: Estimate;
  /** Whether the interval for `score` leaves out zero. */
  readonly decided: boolean;
}

/** A tournament's results: what `--json` prints, and all that the table, CSV and plots draw on. */
export interface Summary
  extends Omit<Plan, "bots">, Pick<Game, "title" | "dealNoun" | "bestScore"> {
  readonly setsPlayed: number;
  readonly seatings: number;
  /** In the order entered. */
  readonly bots: readonly BotSummary[];
  readonly pairs: readonly Pair[];
  /** What was measured of the deals themselves. */
  readonly table: Readonly<Record<string, Measured>>;
}

export const scoreOf = ({ meanScore, ci95 }: BotSummary): Estimate => ({ mean: meanScore, ci95 });

export const byRank = (bots: readonly BotSummary[]): BotSummary[] =>
  bots.toSorted((a, b) => a.rank - b.rank);
