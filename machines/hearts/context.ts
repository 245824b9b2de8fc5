import { type Card, type CardName, cardNamed, suitOf } from "../cards/card.ts";
import type { MatchContext, Seat } from "../match/game.ts";
import type { Cards } from "./rules/card-set.ts";
import { PASS_SIZE } from "./rules/deal.ts";
import type { Direction, HeartsRules } from "./rules/options.ts";
import { NOT_LED, type TrickState } from "./rules/play.ts";

export interface TrickView {
  readonly leader: Seat;
  /** In the order played, the leader's first. */
  readonly cards: readonly CardName[];
}

export interface TakenTrick extends TrickView {
  readonly winner: Seat;
}

/** One deal, from the shuffle to the score. */
export interface Hand {
  readonly hands: readonly Cards[];
  readonly remainder: readonly Card[];
  /** Null until the first trick is taken. */
  readonly remainderTaker: Seat | null;
  readonly direction: Direction;
  /** The cards that each seat has passed. */
  readonly passes: readonly (readonly Card[])[];
  /** Chosen to pass, and not yet confirmed. */
  readonly chosen: readonly Card[];
  /** Tricks are public, so they are kept as views show them and never copied. */
  readonly trick: TrickView;
  readonly tricks: readonly TakenTrick[];
  readonly broken: boolean;
  /** Penalty points taken in tricks. The remainder's are added when the hand is scored. */
  readonly points: readonly number[];
  readonly shooter: Seat | null;
}

export interface HeartsContext extends MatchContext<HeartsRules>, Hand {}

export const EMPTY_HAND: Hand = {
  hands: [],
  remainder: [],
  remainderTaker: null,
  direction: "hold",
  passes: [],
  chosen: [],
  trick: { leader: 0, cards: [] },
  tricks: [],
  broken: false,
  points: [],
  shooter: null,
};

export const handToPlay = ({ hands, turn }: HeartsContext): Cards => hands[turn]!;

export const cardsLeftToPass = ({ passes, turn }: HeartsContext): number =>
  PASS_SIZE - passes[turn]!.length;

export const positionOf = ({ rules, trick, tricks, broken }: HeartsContext): TrickState => ({
  rules,
  firstTrick: tricks.length === 0,
  ledSuit: trick.cards[0] ? suitOf(cardNamed(trick.cards[0])) : NOT_LED,
  broken,
});

/** The seat that took a card in a trick, if any has. */
export const takerOf = ({ tricks }: HeartsContext, card: CardName): Seat | undefined =>
  tricks.find(({ cards }) => cards.includes(card))?.winner;
