import { logistic } from "../../../bots/learner.ts";
import FITTED from "./calibration.json" with { type: "json" };
import type { Filling } from "./lookahead.ts";
import type { Request } from "./position.ts";

export interface Calibration {
  /** How far the networks overrate the high, in log odds, from always learning the best-looking move. */
  readonly optimism: number;
  /** The scale of a logistic curve for how far a whole round's margin strays. */
  readonly roundSpread: number;
}

/** The same scale for a forecast of this round's margin. */
const FORECAST_SPREAD = 2;

/** A network's chance of the high, as it should be quoted. */
export const sobered = (high: number, optimism = FITTED.optimism): number =>
  logistic(Math.log(high / (1 - high)) - optimism);

/** The chance that a lead will last. */
export const leadChance = (lead: number, roundsLeft: number, spread = FITTED.roundSpread): number =>
  logistic(lead / Math.hypot(spread * Math.sqrt(roundsLeft), FORECAST_SPREAD));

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
  return leadChance(lead, roundsLeft);
}
