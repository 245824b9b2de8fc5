import { type Card, cardOf, suitOf } from "../../cards/card.ts";
import {
  bitOf,
  type Cards,
  type CardSet,
  CLUBS,
  DIAMONDS,
  HEARTS,
  lowestRank,
  QUEEN_OF_SPADES,
  setOf,
  SPADES,
} from "./card-set.ts";
import type { HeartsRules } from "./options.ts";

/** The `ledSuit` of a trick that has no card yet. */
export const NOT_LED = -1;

/** All that decides which cards of a hand may be played. */
export interface Position {
  readonly rules: HeartsRules;
  readonly firstTrick: boolean;
  readonly ledSuit: number;
  /** Whether a card that `breaksHearts` has been played. */
  readonly broken: boolean;
}

/** The rules tell five kinds of card apart, a bit for each: the suits, and the queen of spades. */
type Kinds = number;
const CLUB: Kinds = 1 << CLUBS;
const DIAMOND: Kinds = 1 << DIAMONDS;
const HEART: Kinds = 1 << HEARTS;
const SPADE: Kinds = 1 << SPADES;
const QUEEN: Kinds = 1 << 4;
const PENALTY: Kinds = HEART | QUEEN;
const ANY: Kinds = 0b11111;
const KINDS_OF_SUIT: readonly Kinds[] = [CLUB, DIAMOND, HEART, SPADE | QUEEN];

const QUEEN_BIT = bitOf(QUEEN_OF_SPADES);

/** Every bit if any is set. Cards are unpredictable, so a mask is much faster than a branch. */
const ifAny = (bits: number): number => -bits >> 31;

const kindOf = (card: Card): Kinds => (card === QUEEN_OF_SPADES ? QUEEN : 1 << suitOf(card));

const kindsIn = (hand: Cards): Kinds =>
  (ifAny(hand[CLUBS]) & CLUB) |
  (ifAny(hand[DIAMONDS]) & DIAMOND) |
  (ifAny(hand[HEARTS]) & HEART) |
  (ifAny(hand[SPADES] & ~QUEEN_BIT) & SPADE) |
  (ifAny(hand[SPADES] & QUEEN_BIT) & QUEEN);

/** Every restriction gives way when the hand holds nothing that it allows. */
const ifAble = (held: Kinds, wanted: Kinds): Kinds => wanted | (~ifAny(held & wanted) & ANY);

/** The kinds that one rule allows, given the kinds held. */
type Restriction = (held: Kinds, position: Position) => Kinds;

const suitRule: Restriction = (held, { ledSuit }) =>
  ledSuit === NOT_LED ? ANY : ifAble(held, KINDS_OF_SUIT[ledSuit]!);

const firstTrickRule: Restriction = (held, { firstTrick }) =>
  firstTrick ? ifAble(held, ANY & ~PENALTY) : ANY;

const leadingRule: Restriction = (held, { ledSuit, broken, rules }) =>
  ledSuit === NOT_LED && !broken
    ? ifAble(held, ANY & ~(rules.queenLeadsFreely ? HEART : PENALTY))
    : ANY;

const isOpeningLead = ({ firstTrick, ledSuit }: Position): boolean =>
  firstTrick && ledSuit === NOT_LED;

/** The first leader holds the lowest club of all, so it is the lowest of their own. */
export const openingLeadOf = (hand: Cards): Card => cardOf(CLUBS, lowestRank(hand[CLUBS]));

/** Whether one rule lets this hand play this card. `holds` is the remaining check. */
export type PlayCheck = (hand: Cards, card: Card, position: Position) => boolean;

const checkOf =
  (restriction: Restriction): PlayCheck =>
  (hand, card, position) =>
    (restriction(kindsIn(hand), position) & kindOf(card)) !== 0;

export const obeysOpeningLead: PlayCheck = (hand, card, position) =>
  !isOpeningLead(position) || card === openingLeadOf(hand);
export const followsSuit: PlayCheck = checkOf(suitRule);
export const obeysFirstTrick: PlayCheck = checkOf(firstTrickRule);
export const obeysPenaltyLead: PlayCheck = checkOf(leadingRule);

/** The cards of a hand that pass every check. A search gives `legal`, to have it filled in. */
export function legalPlays(hand: Cards, position: Position, legal: CardSet = setOf()): CardSet {
  const opening = isOpeningLead(position);
  const held = kindsIn(hand);
  const allowed = opening
    ? CLUB
    : suitRule(held, position) & firstTrickRule(held, position) & leadingRule(held, position);
  const clubs = opening ? bitOf(openingLeadOf(hand)) : hand[CLUBS];
  const spades = (ifAny(allowed & SPADE) & ~QUEEN_BIT) | (ifAny(allowed & QUEEN) & QUEEN_BIT);
  legal[CLUBS] = clubs & ifAny(allowed & CLUB);
  legal[DIAMONDS] = hand[DIAMONDS] & ifAny(allowed & DIAMOND);
  legal[HEARTS] = hand[HEARTS] & ifAny(allowed & HEART);
  legal[SPADES] = hand[SPADES] & spades;
  return legal;
}

export const isPenalty = (card: Card): boolean => (kindOf(card) & PENALTY) !== 0;

/** Whether playing this card lets penalty cards be led to later tricks. */
export const breaksHearts = (card: Card, rules: HeartsRules): boolean =>
  (kindOf(card) & (rules.queenBreaksHearts ? PENALTY : HEART)) !== 0;

/** Whether a card takes the trick from the one that is winning it. */
export const beats = (card: Card, winning: Card): boolean =>
  card > winning && suitOf(card) === suitOf(winning);

/** The seat that is winning a trick, whose cards are in the order played. */
export function trickWinner(leader: number, cards: readonly Card[], seats: number): number {
  let best = 0;
  for (let next = 1; next < cards.length; next++)
    if (beats(cards[next]!, cards[best]!)) best = next;
  return (leader + best) % seats;
}
