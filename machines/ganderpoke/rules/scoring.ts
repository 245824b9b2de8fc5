import { type Card, JOKER } from "../../cards/card.ts";
import type { GanderpokeRules } from "./options.ts";
import {
  type Combination,
  combinationOf,
  type Strength,
  strengthOfCards,
  tierOf,
} from "./poker.ts";
import { LINES, ORDINARY_CARDS } from "./square.ts";

export const POINTS: Readonly<Record<Combination, number>> = {
  "high card": 0,
  pair: 1,
  "two pairs": 2,
  triplet: 3,
  straight: 5,
  flush: 5,
  "full house": 5,
  "four of a kind": 8,
  "straight flush": 10,
};

/** How many times the square's value the best high and the best low score. */
export const HIGH_SHARE = 2;
export const LOW_SHARE = 1;

export interface Line {
  readonly combination: Combination;
  readonly points: number;
  /** The card that a wild Joker stands for, where it makes a difference. */
  readonly jokerAs: Card | null;
}

/** What a row or column is worth, given those of its cards that lie face up. */
export function valueLine(cards: readonly Card[], rules: GanderpokeRules): Line {
  const blank = strengthOfCards(cards, rules.aceLow);
  const jokerAt = rules.jokerInSquare === "wild" ? cards.indexOf(JOKER) : -1;
  let best = blank;
  let jokerAs: Card | null = null;
  if (jokerAt >= 0) {
    const trial = [...cards];
    for (const card of ORDINARY_CARDS) {
      if (cards.includes(card)) continue;
      trial[jokerAt] = card;
      const strength = strengthOfCards(trial, rules.aceLow);
      if (strength > best && tierOf(strength) > tierOf(blank)) [best, jokerAs] = [strength, card];
    }
  }
  const combination = combinationOf(best);
  return { combination, points: POINTS[combination], jokerAs };
}

/** The ten lines, in the order of `LINES`. A null cell is one that does not show a card. */
export const valueLines = (square: readonly (Card | null)[], rules: GanderpokeRules): Line[] =>
  LINES.map((cells) =>
    valueLine(
      cells.map((cell) => square[cell] ?? null).filter((card) => card !== null),
      rules,
    ),
  );

export const sumOfLines = (lines: readonly Pick<Line, "points">[]): number =>
  lines.reduce((sum, line) => sum + line.points, 0);

/** Whether a hand with this best five is left out of the comparison. */
export const lacksCombination = (high: Strength, rules: GanderpokeRules): boolean =>
  rules.needCombination && tierOf(high) === 0;
