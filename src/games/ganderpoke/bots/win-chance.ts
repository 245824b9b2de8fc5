import { logistic } from "../../../bots/learner.ts";
import type { Filling } from "./lookahead.ts";
import type { Request } from "./position.ts";

/** Scales for a logistic curve: how far a whole round's margin strays, and a forecast of this one's. */
const ROUND_SPREAD = 18;
const FORECAST_SPREAD = 2;

/** The seat's chance of winning the match if this round goes its way by `margin`. A draw is half. */
export function winChance(
  { view, rules, seat }: Request,
  { caught, faceDown }: Filling,
  margin: number,
): number {
  const roundsLeft = Math.max(0, rules.rounds - view.deal);
  const lead = view.totals[seat]! - view.totals[1 - seat]! + margin;
  if (roundsLeft === 0 && caught) return Number(caught === "them");
  if (roundsLeft === 0 && faceDown === 0) return (1 + Math.sign(lead)) / 2;
  return logistic(lead / Math.hypot(ROUND_SPREAD * Math.sqrt(roundsLeft), FORECAST_SPREAD));
}
