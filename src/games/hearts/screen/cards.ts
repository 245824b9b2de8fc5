import { type Card, type CardName, cardNamed } from "../../../../machines/cards/card.ts";
import type { TrickView } from "../../../../machines/hearts/context.ts";
import { JACK_OF_DIAMONDS } from "../../../../machines/hearts/rules/card-set.ts";
import { seatAfter } from "../../../../machines/hearts/rules/deal.ts";
import type { HeartsRules } from "../../../../machines/hearts/rules/options.ts";
import { isPenalty } from "../../../../machines/hearts/rules/play.ts";
import type { HeartsView } from "../../../../machines/hearts/view.ts";
import type { Seat } from "../../../../machines/match/game.ts";

/** Black and red take turns, so that neighbouring suits are easy to tell apart. */
const SUIT_ORDER = "CDSH";

const placeInHand = (card: CardName): number => SUIT_ORDER.indexOf(card[1]!) * 64 + cardNamed(card);

export const inHandOrder = (cards: readonly CardName[]): CardName[] =>
  cards.toSorted((a, b) => placeInHand(a) - placeInHand(b));

export const playsIn = (
  { leader, cards }: TrickView,
  seats: number,
): { seat: Seat; card: CardName }[] =>
  cards.map((card, index) => ({ seat: seatAfter(leader, index, seats), card }));

/** The cards that count which a seat has taken, as far as the view shows. */
export function scoringCardsOf(seat: Seat, view: HeartsView, rules: HeartsRules): CardName[] {
  const { tricks, remainder } = view;
  const taken = tricks.flatMap(({ winner, cards }) => (winner === seat ? cards : []));
  if (remainder && tricks[0]?.winner === seat) taken.push(...remainder);
  const counts = (card: Card): boolean =>
    isPenalty(card) || (rules.jackOfDiamonds && card === JACK_OF_DIAMONDS);
  return inHandOrder(taken.filter((card) => counts(cardNamed(card))));
}
