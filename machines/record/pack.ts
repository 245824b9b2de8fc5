import { type Card, cardNamed, nameOf } from "../cards/card.ts";
import { itemsOf, parseCard, quote } from "../cards/notation.ts";
import type { Game } from "../match/game.ts";
import { type DealRecord, RecordError } from "./record.ts";

/** Turns a deal's piles, hands and rest back into the pack that deals them. */
export function readPack(game: Game, deal: DealRecord, seats: number, number: number): Card[] {
  const fail = (message: string): never => {
    throw new RecordError(message, number);
  };
  const pack: Card[] = [];
  const unread = new Set(game.pack);

  function readCards(owner: string, text: unknown, places: readonly number[]): void {
    if (typeof text !== "string") return fail(`The cards of ${owner} must be text`);
    const cards = itemsOf(text).map((item) => {
      const name = parseCard(item) ?? fail(`${quote(item)} in ${owner} is not a card`);
      const card = cardNamed(name);
      if (unread.delete(card)) return card;
      return fail(
        game.pack.includes(card)
          ? `${name} is dealt twice`
          : `${name} is not in the ${game.title} pack`,
      );
    });
    if (cards.length !== places.length) {
      fail(`There must be ${places.length} cards in ${owner}, not ${cards.length}`);
    }
    places.forEach((place, index) => (pack[place] = cards[index]!));
  }

  if (deal.hands.length !== seats) fail(`There must be ${seats} hands, not ${deal.hands.length}`);
  // Dealing the numbers of the places shows where in the pack each card lay.
  const places = [...game.pack.keys()];
  const { piles = {}, hands } = game.layOut(places, seats);
  for (const [key, pile] of Object.entries(piles))
    readCards(`the ${key}`, deal[key.toLowerCase()] ?? "", pile);
  hands.forEach((hand, seat) => readCards(`hand ${seat + 1}`, deal.hands[seat], hand));
  const rest = places.filter((place) => pack[place] === undefined);
  readCards("the rest", deal.rest ?? [...unread].map(nameOf).join(" "), rest);
  return pack;
}
