import { type Card, rankOf, suitOf } from "../../../../machines/cards/card.ts";
import {
  bitOf,
  type Cards,
  countRanks,
  QUEEN_OF_SPADES,
  SPADES,
} from "../../../../machines/hearts/rules/card-set.ts";
import { cardsOut, type Knowledge } from "./knowledge.ts";

/** The item with the highest worth; the first, if several are level. */
export const bestBy = <Item>(items: readonly Item[], worth: (item: Item) => number): Item =>
  items.reduce((best, item) => (worth(item) > worth(best) ? item : best));

export const highest = (cards: readonly Card[]): Card => bestBy(cards, rankOf);
export const lowest = (cards: readonly Card[]): Card => bestBy(cards, (card) => -rankOf(card));

/** The cards that pass a test, or all of them if none does. */
export function preferring(cards: readonly Card[], test: (card: Card) => boolean): readonly Card[] {
  return cards.some(test) ? cards.filter(test) : cards;
}

export const isHighSpade = (card: Card): boolean => card > QUEEN_OF_SPADES;
export const isLowSpade = (card: Card): boolean =>
  suitOf(card) === SPADES && card < QUEEN_OF_SPADES;

export const suitLength = (set: Cards, card: Card): number => countRanks(set[suitOf(card)]!);
export const countBelow = (set: Cards, card: Card): number =>
  countRanks(set[suitOf(card)]! & (bitOf(card) - 1));
export const countAbove = (set: Cards, card: Card): number =>
  countRanks(set[suitOf(card)]! >> (rankOf(card) + 1));

/** The legal leads that another seat can follow. Leading any other suit only collects discards. */
export function liveLeads(knowledge: Knowledge): readonly Card[] {
  const { table, legal } = knowledge;
  const out = cardsOut(knowledge);
  return preferring(
    legal,
    (card) => suitLength(out, card) > 0 && (table.laterSeats() & ~table.voids[suitOf(card)]!) !== 0,
  );
}
