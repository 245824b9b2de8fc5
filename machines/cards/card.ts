export const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K", "A"] as const;
export const SUITS = ["C", "D", "H", "S"] as const;
export const SUIT_WORDS = ["clubs", "diamonds", "hearts", "spades"] as const;

export type RankName = (typeof RANKS)[number];
export type SuitName = (typeof SUITS)[number];
/** A card as records, events and views write it. */
export type CardName = `${RankName}${SuitName}` | "JK";

/** A card as the rules compute with it: `suit << 4 | rank`, each an index into the lists above. */
export type Card = number;

export const cardOf = (suit: number, rank: number): Card => (suit << 4) | rank;
export const suitOf = (card: Card): number => card >> 4;
export const rankOf = (card: Card): number => card & 15;

/** The Joker has a suit and a rank that no other card has. */
export const JOKER: Card = cardOf(SUITS.length, RANKS.length);

/** The 52 cards, by suit and then by rank. */
export const STANDARD_PACK: readonly Card[] = SUITS.flatMap((_suit, suit) =>
  RANKS.map((_rank, rank) => cardOf(suit, rank)),
);

const names: CardName[] = [];
for (const card of STANDARD_PACK) names[card] = `${RANKS[rankOf(card)]!}${SUITS[suitOf(card)]!}`;
names[JOKER] = "JK";

const cards = new Map([...STANDARD_PACK, JOKER].map((card) => [names[card]!, card]));

export const nameOf = (card: Card): CardName => names[card]!;
export const cardNamed = (name: CardName): Card => cards.get(name)!;
export const isCardName = (value: unknown): value is CardName => cards.has(value as CardName);

/** Sorted, so that a hand's order says nothing of how its cards arrived. */
export const sortedNames = (hand: readonly Card[]): CardName[] =>
  hand.toSorted((a, b) => a - b).map(nameOf);
