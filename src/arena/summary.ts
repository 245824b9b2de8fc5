import type { Game } from "../../machines/match/game.ts";
import type { Plan } from "./plan.ts";
import type { Traffic } from "./playtest/traffic.ts";
import type { Estimate } from "./ratios.ts";
import type { FaultCount, WorstDeal } from "./results.ts";

export interface Measured extends Estimate {
  readonly label: string;
  readonly isRate: boolean;
}

/** One of a bot's worst deals. `set` and `leg` count from 0. */
export interface Setback extends WorstDeal {
  readonly set: number;
  /** The names that `--records` and `--log` give its files. The commands add these. */
  readonly recordFile?: string | undefined;
  readonly logFile?: string | undefined;
  /** From the review, where one was made. Null if it marked none of the bot's moves. */
  readonly costliest?: {
    readonly move: number;
    readonly played: string;
    readonly best: string;
    readonly words: string;
  } | null;
}

export interface BotSummary {
  readonly name: string;
  readonly spec: string;
  /** Whether it is one of a gauntlet's fixed opponents. */
  readonly isField: boolean;
  /** From 1, by points a deal. The field follows several candidates, and the disqualified come last. */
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
  /** The worst first. */
  readonly worst: readonly Setback[];
}

/** A paired difference: `first`, the higher ranked, less `second`. All pairs' intervals hold together. */
export interface Pair {
  readonly first: string;
  readonly second: string;
  readonly score: Estimate;
  readonly wins: Estimate;
  /** Whether the interval for `score` leaves out zero. */
  readonly decided: boolean;
  /** About how many more sets would decide it, if the lead held. Null if it is decided, or too small. */
  readonly moreSets: number | null;
}

/** One of a playtest's sets of rules, and how its games went through the statechart. */
export interface Variant extends Traffic {
  readonly name: string;
  /** Its changes to the usual rules. */
  readonly rules: object;
}

export interface ComparisonRow extends Pick<Measured, "label" | "isRate"> {
  readonly key: string;
  readonly isResult: boolean;
  /** One for each variant; null where no deal began this way under it. */
  readonly values: readonly (Estimate | null)[];
  /** Each later variant less the first, on the same cards. */
  readonly differences: readonly ((Estimate & { readonly decided: boolean }) | null)[];
}

/** The variants side by side, over every set or over those that began one way. */
export interface Comparison {
  /** A starting condition and one of its values, or both null for every set. */
  readonly split: string | null;
  readonly group: string | null;
  readonly sets: number;
  readonly rows: readonly ComparisonRow[];
}

export interface Playtest {
  readonly variants: readonly Variant[];
  /** The first is over every set. */
  readonly comparisons: readonly Comparison[];
}

/** A run's results: what `--json` prints, and all that the table, CSV and plots draw on. */
export interface Summary
  extends
    Omit<Plan, "bots" | "variants">,
    Partial<Playtest>,
    Pick<Game, "title" | "dealNoun" | "bestScore"> {
  readonly setsPlayed: number;
  readonly seatings: number;
  /** In the order entered. */
  readonly bots: readonly BotSummary[];
  readonly pairs: readonly Pair[];
  /** What was measured of the deals themselves. */
  readonly table: Readonly<Record<string, Measured>>;
}

export const isPlaytest = (summary: Summary): summary is Summary & Playtest =>
  summary.variants !== undefined;

export const scoreOf = ({ meanScore, ci95 }: BotSummary): Estimate => ({ mean: meanScore, ci95 });

export const byRank = (bots: readonly BotSummary[]): BotSummary[] =>
  bots.toSorted((a, b) => a.rank - b.rank);
