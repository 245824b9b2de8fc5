import { type Card, suitOf } from "../../cards/card.ts";
import type { Seat } from "../../match/game.ts";
import { HEARTS, QUEEN_OF_SPADES } from "./card-set.ts";
import type { HeartsRules } from "./options.ts";

export const QUEEN_POINTS = 13;
export const ALL_POINTS = 26;
export const JACK_BONUS = -10;

/** Stands for a seat where there is none. */
export const NOBODY = -1;

/** A card's penalty points. The jack of diamonds has none: its bonus is scored apart. */
export const pointsOf = (card: Card): number =>
  card === QUEEN_OF_SPADES ? QUEEN_POINTS : Number(suitOf(card) === HEARTS);

export const pointsIn = (cards: readonly Card[]): number =>
  cards.reduce((points, card) => points + pointsOf(card), 0);

/** The seat that took every penalty card, or NOBODY. */
export const moonShooter = (points: readonly number[]): Seat => points.indexOf(ALL_POINTS);

/**
 * A finished hand's scores, from each seat's penalty points (the remainder's included) and the seat
 * that took the jack of diamonds. A search gives `scores`, to have it filled in.
 */
export function scoreHand(
  points: readonly number[],
  jackTaker: Seat,
  rules: HeartsRules,
  scores: number[] = [],
): number[] {
  const shooter = moonShooter(points);
  for (let seat = 0; seat < points.length; seat++) {
    let score = points[seat]!;
    if (shooter !== NOBODY && rules.moon === "add") score = ALL_POINTS - score;
    else if (seat === shooter) score = -ALL_POINTS;
    scores[seat] = rules.jackOfDiamonds && seat === jackTaker ? score + JACK_BONUS : score;
  }
  return scores;
}

export const endsMatch = (totals: readonly number[], { target }: HeartsRules): boolean =>
  totals.some((total) => total >= target);

/** The seats with the lowest total once the match is over, and until then none. */
export function matchWinners(totals: readonly number[], rules: HeartsRules): Seat[] {
  if (!endsMatch(totals, rules)) return [];
  const lowest = Math.min(...totals);
  return [...totals.keys()].filter((seat) => totals[seat] === lowest);
}
