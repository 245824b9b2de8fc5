import type { Random, Seed } from "../../machines/cards/random.ts";
import type { Move, Seat, SeatView } from "../../machines/match/game.ts";

export const LEVELS = ["random", "easy", "medium", "expert"] as const;
export type Level = (typeof LEVELS)[number];

/** All that a bot is told. The bot protocol sends the same, with `protocol` and `id` added. */
export interface BotRequest<View = SeatView, Rules = object> {
  readonly game: string;
  readonly seat: Seat;
  readonly rules: Rules;
  readonly view: View;
  readonly legal: readonly Move[];
}

/** How to read a game's appraisals. */
export interface Scale {
  /** A value is the mover's lead over the best other score in the deal, or its own score negated. */
  readonly measure: "lead" | "penalty";
  /** The loss of value that a review calls a mistake. */
  readonly mistake: number;
}

/** A legal move with the result that it is expected to bring; higher is better for the mover. */
export interface Appraisal {
  readonly move: Move;
  readonly value: number;
  /** The standard error of this move's value less the chosen move's. */
  readonly noise: number;
}

export interface Advice {
  readonly move: Move;
  /** One short sentence, true of the position. */
  readonly reason: string;
  /** Every legal move. */
  readonly appraisals: readonly Appraisal[];
}

/** Hints and reviews draw on this, so that asking twice gives the same answer. */
export const ADVICE_SEED: Seed = [0x243f6a88, 0x13198a2e, 0x299f31d0, 0x452821e6];

/** A game's built-in players. Each depends on its request and its generator alone. */
export interface GameBots<View = SeatView, Rules = object> {
  easy(request: BotRequest<View, Rules>, random: Random): Move;
  medium(request: BotRequest<View, Rules>, random: Random): Move;
  expert(request: BotRequest<View, Rules>, random: Random): Move;
  /** The expert's choice, with its grounds, for hints and reviews. */
  advise(request: BotRequest<View, Rules>, random: Random): Advice;
  readonly scale: Scale;
}
