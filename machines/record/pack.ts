import { type Card, cardNamed } from "../cards/card.ts";
import { itemsOf, parseCard, quote } from "../cards/notation.ts";
import type { Game } from "../match/game.ts";
import { type DealRecord, RecordError } from "./record.ts";

/** Turns a deal's square and hands back into the pack that deals them. */
export function readPack(game: Game, deal: DealRecord, seats: number, number: number): Card[] {
  const fail = (message: string): never => {
    throw new RecordError(message, number);
  };
  const layout = game.layOut(game.pack, seats);
  const undealt = new Set(game.pack);

  function readCards(place: string, text: string, size: number): Card[] {
    const cards = itemsOf(text).map((item) => {
      const name = parseCard(item) ?? fail(`${quote(item)} in ${place} is not a card`);
      const card = cardNamed(name);
      if (undealt.delete(card)) return card;
      return fail(
        game.pack.includes(card)
          ? `${name} is dealt twice`
          : `${name} is not in the ${game.title} pack`,
      );
    });
    if (cards.length !== size) fail(`There must be ${size} cards in ${place}, not ${cards.length}`);
    return cards;
  }

  if (deal.hands.length !== seats) fail(`There must be ${seats} hands, not ${deal.hands.length}`);
  return [
    ...readCards("the square", deal.square ?? "", layout.square?.length ?? 0),
    ...deal.hands.flatMap((hand, seat) =>
      readCards(`hand ${seat + 1}`, hand, layout.hands[seat]!.length),
    ),
    ...undealt,
  ];
}
