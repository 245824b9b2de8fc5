import type { Random, Seed } from "../../machines/cards/random.ts";
import type { Move, Seat, SeatView } from "../../machines/match/game.ts";

/** Where one is lost under edited rules, the one before it chooses. */
export const LEVELS = ["random", "general", "easy", "medium", "hard", "expert"] as const;
export type Level = (typeof LEVELS)[number];

/** All that a bot is told. The bot protocol sends the same, with `protocol` and `id` added. */
export interface BotRequest<View = SeatView, Rules = object> {
  readonly game: string;
  readonly seat: Seat;
  readonly rules: Rules;
  readonly view: View;
  readonly legal: readonly Move[];
}

/** How to read the points in a game's appraisals. */
export interface Scale {
  /** Points are the mover's lead over the best other score in the deal, or its own score negated. */
  readonly measure: "lead" | "penalty";
  /** The loss of points that a review calls a mistake. */
  readonly mistake: number;
}

/** The expert's choice, and why. */
export interface Advice {
  /** One move, or several that are made together. */
  readonly moves: readonly Move[];
  /** Statements about the cards, as data. Each game has its own kinds. */
  readonly reasons: readonly { readonly kind: string }[];
  /** The reasons in words. */
  readonly explanation: string;
}

/** The two measures of a choice. In each, higher is better for the mover. */
export interface Prospects {
  /** The expected result of the deal. */
  readonly points: number;
  /** The chance of winning the match, from 0 to 1. */
  readonly chance: number;
}

export const byMeasure = (figure: (measure: keyof Prospects) => number): Prospects => ({
  points: figure("points"),
  chance: figure("chance"),
});

/** A choice that was made, set beside the expert's. */
export interface Appraisal {
  readonly advice: Advice;
  readonly advised: Prospects;
  readonly played: Prospects;
  /** The standard error of the difference between the two. */
  readonly noise: Prospects;
}

/** Hints and reviews draw on this, so that asking twice gives the same answer. */
export const ADVICE_SEED: Seed = [0x243f6a88, 0x13198a2e, 0x299f31d0, 0x452821e6];

/** A game's built-in players. Each depends on its request and its generator alone. */
export interface GameBots<View = SeatView, Rules = object> {
  easy(request: BotRequest<View, Rules>, random: Random): Move;
  medium(request: BotRequest<View, Rules>, random: Random): Move;
  hard(request: BotRequest<View, Rules>, random: Random): Move;
  expert(request: BotRequest<View, Rules>, random: Random): Move;
  /** It starts with the move that `expert` makes with the same generator. */
  advise(request: BotRequest<View, Rules>, random: Random): Advice;
  /** Null if the moves are beyond the rules that the expert knows. */
  appraise(
    request: BotRequest<View, Rules>,
    played: readonly Move[],
    random: Random,
  ): Appraisal | null;
  readonly scale: Scale;
}
