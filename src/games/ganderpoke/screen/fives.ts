import { type CardName, cardNamed, rankOf } from "../../../../machines/cards/card.ts";
import type { FiveView } from "../../../../machines/ganderpoke/view.ts";
import { capitalised } from "../../../../machines/words.ts";

export const ENDS = ["high", "low"] as const;

export const byRank = (cards: readonly CardName[]): CardName[] =>
  cards.toSorted((a, b) => rankOf(cardNamed(a)) - rankOf(cardNamed(b)));

/** "Two pairs", or for the lowest kind of hand, "10 high". */
export function describeFive({ combination, cards }: FiveView): string {
  if (combination !== "high card") return capitalised(combination);
  return `${byRank(cards).at(-1)![0]!.replace("T", "10")} high`;
}
