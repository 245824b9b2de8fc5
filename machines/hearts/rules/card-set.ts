import {
  type Card,
  type CardName,
  cardNamed,
  cardOf,
  nameOf,
  rankOf,
  suitOf,
} from "../../cards/card.ts";

export const CLUBS = 0;
export const DIAMONDS = 1;
export const HEARTS = 2;
export const SPADES = 3;

export const QUEEN_OF_SPADES: Card = cardNamed("QS");
export const JACK_OF_DIAMONDS: Card = cardNamed("JD");

/** Cards of one suit: a bit for each rank, the two lowest. */
export type Ranks = number;
export const ALL_RANKS: Ranks = 0x1fff;

/** The ranks held in each suit. */
export type CardSet = [Ranks, Ranks, Ranks, Ranks];
export type Cards = Readonly<CardSet>;

export const bitOf = (card: Card): Ranks => 1 << rankOf(card);
/** The rank of the highest bit, or -1 if there is none. */
export const highestRank = (ranks: Ranks): number => 31 - Math.clz32(ranks);
/** The rank of the lowest bit, or -1 if there is none. */
export const lowestRank = (ranks: Ranks): number => highestRank(ranks & -ranks);

const rankCounts = new Uint8Array(ALL_RANKS + 1);
for (let ranks = 1; ranks <= ALL_RANKS; ranks++) {
  rankCounts[ranks] = rankCounts[ranks >> 1]! + (ranks & 1);
}

export const countRanks = (ranks: Ranks): number => rankCounts[ranks]!;

export const sizeOf = (set: Cards): number =>
  countRanks(set[0]) + countRanks(set[1]) + countRanks(set[2]) + countRanks(set[3]);

export const holds = (set: Cards, card: Card): boolean => (set[suitOf(card)]! & bitOf(card)) !== 0;

export const overlap = (a: Cards, b: Cards): boolean =>
  ((a[0] & b[0]) | (a[1] & b[1]) | (a[2] & b[2]) | (a[3] & b[3])) !== 0;

/** Fills `into` with the cards that are in both sets. */
export function intersect(into: CardSet, a: Cards, b: Cards): void {
  into[0] = a[0] & b[0];
  into[1] = a[1] & b[1];
  into[2] = a[2] & b[2];
  into[3] = a[3] & b[3];
}

export function addCard(set: CardSet, card: Card): void {
  set[suitOf(card)]! |= bitOf(card);
}

export function removeCard(set: CardSet, card: Card): void {
  set[suitOf(card)]! &= ~bitOf(card);
}

export function setOf(cards: readonly Card[] = []): CardSet {
  const set: CardSet = [0, 0, 0, 0];
  for (const card of cards) addCard(set, card);
  return set;
}

/** By suit and then by rank. */
export function cardsIn(set: Cards): Card[] {
  const cards: Card[] = [];
  for (const [suit, ranks] of set.entries()) {
    for (let rest = ranks; rest; rest &= rest - 1) cards.push(cardOf(suit, lowestRank(rest)));
  }
  return cards;
}

export const namesIn = (set: Cards): CardName[] => cardsIn(set).map(nameOf);

/** `cardsIn(set)[index]`, without making the list. */
export function cardAt(set: Cards, index: number): Card {
  let suit = 0;
  let skip = index;
  for (let earlier = CLUBS, before = 0; earlier < SPADES; earlier++) {
    const count = countRanks(set[earlier]!);
    before += count;
    // All ones if the card lies past this suit: a mask is much faster than a random branch.
    const past = ~(index - before) >> 31;
    suit -= past;
    skip -= count & past;
  }
  let ranks = set[suit]!;
  for (; skip > 0; skip--) ranks &= ranks - 1;
  return cardOf(suit, lowestRank(ranks));
}
