import type { Card } from "../cards/card.ts";
import type { MatchContext, Seat } from "../match/game.ts";
import { dealNumber } from "../match/match.ts";
import type { Take } from "./rules/moves.ts";
import type { GanderpokeRules } from "./rules/options.ts";
import type { HighAndLow } from "./rules/poker.ts";
import type { Cell, CellSet } from "./rules/square.ts";

/** The first half of a turn. */
export interface Gap {
  readonly cell: Cell;
  readonly take: Take;
  readonly taken: Card;
}

export interface Turn extends Gap {
  readonly seat: Seat;
  readonly placed: Card;
}

/** Filled in step by step as the check score diagram runs. */
export interface Showdown {
  readonly fives: readonly HighAndLow[];
  /** The seats not left out for the Joker or for want of a combination. */
  readonly contenders: readonly Seat[];
  readonly highWinners: readonly Seat[];
  readonly lowWinners: readonly Seat[];
}

export interface Round {
  /** Null at the gap. */
  readonly square: readonly (Card | null)[];
  readonly faceUp: CellSet;
  /** Zero until the round is scored. */
  readonly squareValue: number;
  readonly hands: readonly (readonly Card[])[];
  readonly gap: Gap | null;
  /** Chosen to fill the gap, and not yet confirmed. */
  readonly chosen: Card | null;
  readonly turns: readonly Turn[];
  readonly showdown: Showdown | null;
}

export interface GanderpokeContext extends MatchContext<GanderpokeRules>, Round {}

export const EMPTY_ROUND: Round = {
  square: [],
  faceUp: 0,
  squareValue: 0,
  hands: [[], []],
  gap: null,
  chosen: null,
  turns: [],
  showdown: null,
};

export const opponentOf = (seat: Seat): Seat => 1 - seat;

/** Seat 1 deals the first round, and then the deal alternates. */
export const dealerOf = (context: GanderpokeContext): Seat => dealNumber(context) % 2;

export const handToPlay = ({ hands, turn }: GanderpokeContext): readonly Card[] => hands[turn]!;
