import { type Card, cardOf, STANDARD_PACK, suitOf, SUITS } from "../../cards/card.ts";
import {
  type Cards,
  type CardSet,
  CLUBS,
  HEARTS,
  highestRank,
  intersect,
  lowestRank,
  overlap,
  QUEEN_OF_SPADES,
  setOf,
} from "./card-set.ts";
import type { HeartsRules } from "./options.ts";

/** The `ledSuit` of a trick that has no card yet. */
export const NOT_LED = -1;

/** All that decides which cards of a hand may be played. */
export interface TrickState {
  readonly rules: HeartsRules;
  readonly firstTrick: boolean;
  readonly ledSuit: number;
  /** Whether a card that `breaksHearts` has been played. */
  readonly broken: boolean;
}

const ANY_CARD = setOf(STANDARD_PACK);
const cardsWhere = (test: (card: Card) => boolean): Cards => setOf(STANDARD_PACK.filter(test));

export const isPenalty = (card: Card): boolean =>
  suitOf(card) === HEARTS || card === QUEEN_OF_SPADES;

const OF_SUIT = SUITS.map((_name, suit) => cardsWhere((card) => suitOf(card) === suit));
const NO_PENALTY = cardsWhere((card) => !isPenalty(card));
const NO_HEART = cardsWhere((card) => suitOf(card) !== HEARTS);

/** Every restriction gives way when the hand holds nothing that it allows. */
const ifAble = (hand: Cards, wanted: Cards): Cards => (overlap(hand, wanted) ? wanted : ANY_CARD);

/** The first leader holds the lowest club of all, so it is the lowest of their own. */
export const openingLeadOf = (hand: Cards): Card => cardOf(CLUBS, lowestRank(hand[CLUBS]));

/** The cards that one rule allows a hand to play. */
export type PlayRule = (hand: Cards, position: TrickState) => Cards;

export const openWithLowestClub: PlayRule = (hand, { firstTrick, ledSuit }) =>
  firstTrick && ledSuit === NOT_LED ? setOf([openingLeadOf(hand)]) : ANY_CARD;

export const followSuit: PlayRule = (hand, { ledSuit }) =>
  ledSuit === NOT_LED ? ANY_CARD : ifAble(hand, OF_SUIT[ledSuit]!);

export const noPenaltyOnFirstTrick: PlayRule = (hand, { firstTrick }) =>
  firstTrick ? ifAble(hand, NO_PENALTY) : ANY_CARD;

export const noPenaltyLeadUntilBroken: PlayRule = (hand, { ledSuit, broken, rules }) =>
  ledSuit === NOT_LED && !broken
    ? ifAble(hand, rules.queenLeadsFreely ? NO_HEART : NO_PENALTY)
    : ANY_CARD;

/** The cards of a hand that every rule allows, for a bot's search, which gives `legal` to be filled in. */
export function legalPlays(hand: Cards, position: TrickState, legal: CardSet = setOf()): CardSet {
  intersect(legal, hand, openWithLowestClub(hand, position));
  intersect(legal, legal, followSuit(hand, position));
  intersect(legal, legal, noPenaltyOnFirstTrick(hand, position));
  intersect(legal, legal, noPenaltyLeadUntilBroken(hand, position));
  return legal;
}

/** Whether playing this card lets penalty cards be led to later tricks. */
export const breaksHearts = (card: Card, rules: HeartsRules): boolean =>
  rules.queenBreaksHearts ? isPenalty(card) : suitOf(card) === HEARTS;

/** Whether a card takes the trick from the one that is winning it. */
export const beats = (card: Card, winning: Card): boolean =>
  card > winning && suitOf(card) === suitOf(winning);

/** Whether a leader's every card beats all that is outstanding in its suit, so that no order of play matters. */
export const winsEveryTrick = (hand: Cards, outstanding: Cards): boolean =>
  hand.every((ranks, suit) => ranks === 0 || lowestRank(ranks) > highestRank(outstanding[suit]!));

/** The seat that is winning a trick, whose cards are in the order played. */
export function trickWinner(leader: number, cards: readonly Card[], seats: number): number {
  let best = 0;
  for (let next = 1; next < cards.length; next++)
    if (beats(cards[next]!, cards[best]!)) best = next;
  return (leader + best) % seats;
}
