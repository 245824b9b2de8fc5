import type { Card } from "../../../../machines/cards/card.ts";
import type { Random } from "../../../../machines/cards/random.ts";
import { addCard, type CardSet } from "../../../../machines/hearts/rules/card-set.ts";

/** From 0 up to 1. One draw and no rejection, because a search makes millions. */
export const fraction = (random: Random): number => (random.next() >>> 0) / 2 ** 32;

export const indexBelow = (count: number, random: Random): number =>
  (((random.next() >>> 0) * count) / 2 ** 32) | 0;

/** Draws an index in proportion to the chances, which need not add up to 1, and sets its chance to 0. */
export function drawIndex(chances: Float64Array, count: number, random: Random): number {
  let left = 0;
  for (let index = 0; index < count; index++) left += chances[index]!;
  left *= fraction(random);
  let index = 0;
  while (index < count - 1 && (left -= chances[index]!) >= 0) index++;
  chances[index] = 0;
  return index;
}

/** Deals `size` of the cards to each hand at random. Those left over end up last in `cards`. */
export function dealInto(hands: CardSet[], cards: Card[], size: number, random: Random): void {
  let dealt = 0;
  for (const hand of hands) {
    hand[0] = hand[1] = hand[2] = hand[3] = 0;
    for (const end = dealt + size; dealt < end; dealt++) {
      const drawn = dealt + indexBelow(cards.length - dealt, random);
      const card = cards[drawn]!;
      cards[drawn] = cards[dealt]!;
      cards[dealt] = card;
      addCard(hand, card);
    }
  }
}
