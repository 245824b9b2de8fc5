import { type Card, nameOf, rankOf, suitOf, SUIT_WORDS } from "../../../../machines/cards/card.ts";
import { showCard } from "../../../../machines/cards/notation.ts";
import type { Combination } from "../../../../machines/ganderpoke/rules/poker.ts";
import { isFour, PACK_RANKS, type Target } from "./targets.ts";

const RANK_WORDS = "fives sixes sevens eights nines tens jacks queens kings aces".split(" ");
const NUMBER_WORDS = ["none", "one", "two", "three", "four"];

export const cardWords = (card: Card): string => showCard(nameOf(card));

export const numberWord = (count: number): string => NUMBER_WORDS[count]!;

export const combinationWords = (combination: Combination): string =>
  combination === "two pairs" || combination === "four of a kind"
    ? combination
    : `a ${combination}`;

export function targetWords(target: Target): string {
  const first = target.cards[0]!;
  return isFour(target)
    ? `four ${RANK_WORDS[PACK_RANKS.indexOf(rankOf(first))]}`
    : `a straight flush in ${SUIT_WORDS[suitOf(first)]}`;
}

/** To the nearest five, and never a certainty, since it is an estimate. */
export const percentWords = (chance: number): string =>
  `about ${Math.min(95, Math.max(5, Math.round(chance * 20) * 5))}%`;
