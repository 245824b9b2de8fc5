import { joined } from "../words.ts";
import { type CardName, isCardName, SUITS } from "./card.ts";

const SUIT_SIGNS = "♣♦♥♠";

/** Splits a typed list at commas and white space. */
export const itemsOf = (text: string): string[] => text.match(/[^\s,]+/g) ?? [];

/** Reads a card however it was typed: `10♠`, `ts`, `Joker`. */
export function parseCard(text: string): CardName | undefined {
  if (isCardName(text)) return text;
  const name = text
    .toUpperCase()
    .replace("JOKER", "JK")
    .replace("10", "T")
    // Phones put an emoji selector after a suit sign.
    .replace(/([♣♦♥♠])[\uFE0E\uFE0F]?/u, (_all, sign: string) => SUITS[SUIT_SIGNS.indexOf(sign)]!);
  return isCardName(name) ? name : undefined;
}

/** A card for a person to read: `10♠`, `the Joker`. */
export function showCard(name: CardName): string {
  if (name === "JK") return "the Joker";
  const suit = SUITS.findIndex((letter) => name.endsWith(letter));
  return name[0]!.replace("T", "10") + SUIT_SIGNS[suit]!;
}

export const showCards = (cards: readonly CardName[]): string => cards.map(showCard).join(" ");

export const listCards = (cards: readonly CardName[]): string => joined(cards.map(showCard));

/** Something typed, short enough to sit in a message. */
export const quote = (text: string): string =>
  JSON.stringify(text.length > 20 ? `${text.slice(0, 20)}…` : text);
