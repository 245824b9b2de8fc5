import { type HeartsRules, SEATS } from "../../../../machines/hearts/rules/options.ts";
import { ALL_POINTS } from "../../../../machines/hearts/rules/score.ts";
import type { Seat } from "../../../../machines/match/game.ts";
import FITTED from "./weights/win-chance.json" with { type: "json" };

/** Further than this from the target, one hand's margin is all that counts. */
const MATCH_HORIZON = 80;
/** The points that a certain win is worth, so that a close match values a point at about one. */
const WIN_POINTS = 60;
/** Some weight stays on the margin, so that a match already won or lost is still played well. */
const MOST_URGENCY = 0.95;

/**
 * How far a seat's score is below the table's mean. Without a moon it falls by one for each point
 * taken, and it values a moon the same whether 26 is subtracted or added to the others.
 */
export function margin(scores: readonly number[], seat: Seat): number {
  let sum = 0;
  for (const score of scores) sum += score;
  return sum / scores.length - scores[seat]!;
}

type WinChanceWeights = [number, number, number, number, number, number, number];
/** Where the fitting starts. */
export const FIRST_GUESS: WinChanceWeights = [2, 0.5, 0, 0, 0, 0, 0];

/** A seat's share of the win if these totals end the match, and otherwise its fitted chance. */
export function winChance(
  totals: readonly number[],
  seat: Seat,
  { target, moon, jackOfDiamonds }: HeartsRules,
  weights: readonly number[] = FITTED,
): number {
  const toGo = target - Math.max(...totals);
  const lowest = Math.min(...totals);
  if (toGo <= 0) {
    return totals[seat] === lowest ? 1 / totals.filter((total) => total === lowest).length : 0;
  }
  // A lead is measured in the luck that is to come, which grows with the hands that are left.
  const [base, perToGo, perLowest, perSeat, ifSubtracting, ifJack, tail] =
    weights as WinChanceWeights;
  const luck = Math.exp(
    base +
      perToGo * Math.log(1 + toGo / ALL_POINTS) +
      perLowest * Math.log((target - lowest) / ALL_POINTS) +
      perSeat * (totals.length - SEATS.usual) +
      ifSubtracting * Number(moon === "subtract") +
      ifJack * Number(jackOfDiamonds),
  );
  const oddsOf = (total: number): number => Math.exp(-(((total - lowest) / luck) ** (1 + tail)));
  return oddsOf(totals[seat]!) / totals.reduce((sum, total) => sum + oddsOf(total), 0);
}

/** What a hand's scores are worth to a seat, in points: its margin at first, and the win at last. */
export function worthOf(
  seat: Seat,
  totals: readonly number[],
  rules: HeartsRules,
): (scores: readonly number[]) => number {
  const toGo = rules.target - Math.max(...totals);
  const urgency = Math.min(MOST_URGENCY, (MATCH_HORIZON - toGo) / (MATCH_HORIZON - ALL_POINTS));
  if (urgency <= 0) return (scores) => margin(scores, seat);
  return (scores) => {
    const after = totals.map((total, other) => total + scores[other]!);
    return (
      (1 - urgency) * margin(scores, seat) + urgency * WIN_POINTS * winChance(after, seat, rules)
    );
  };
}
