import { type Card, cardNamed, STANDARD_PACK, suitOf } from "../cards/card.ts";
import type { Seat } from "../match/game.ts";
import type { HeartsContext, TrickView } from "./context.ts";
import { type Cards, holds, setOf } from "./rules/card-set.ts";

function showsVoid({ leader, cards }: TrickView, seat: Seat, suit: number): boolean {
  const suits = cards.map((card) => suitOf(cardNamed(card)));
  return suits[0] === suit && suits.at(seat - leader) !== suit;
}

/**
 * Between tricks, the cards that another seat could hold for all that the leader knows. A remainder
 * that the leader has not seen counts, but for a suit that everyone else has failed to follow.
 */
export function outstandingCards(context: HeartsContext): Cards {
  const { hands, tricks, remainder, remainderTaker, turn } = context;
  const seen = setOf([
    ...tricks.flatMap(({ cards }) => cards.map(cardNamed)),
    ...(remainderTaker === turn ? remainder : []),
  ]);
  const others = [...hands.keys()].filter((seat) => seat !== turn);
  const mayBeHeld = (card: Card): boolean =>
    others.some((seat) => !tricks.some((trick) => showsVoid(trick, seat, suitOf(card))));
  return setOf(
    STANDARD_PACK.filter(
      (card) => !holds(hands[turn]!, card) && !holds(seen, card) && mayBeHeld(card),
    ),
  );
}
