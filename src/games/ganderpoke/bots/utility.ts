import { HIGH_SHARE, LOW_SHARE } from "../../../../machines/ganderpoke/rules/scoring.ts";
import type { Filling } from "./lookahead.ts";
import { type Chances, logistic } from "./network.ts";
import type { Request } from "./position.ts";

/** The points by which the seat expects to win the round. */
export const marginOf = ({ high, low }: Chances, squareValue: number): number =>
  squareValue * (HIGH_SHARE * (2 * high - 1) + LOW_SHARE * (2 * low - 1));

/** Scales for a logistic curve: how far a whole round's margin strays, and a forecast of this one's. */
const ROUND_SPREAD = 18;
const FORECAST_SPREAD = 2;
/** Beside a match worth 1: so that it plays on in earnest when the match is decided. */
const ROUND_WON = 0.25;
const POINT = 0.001;
/** The price of each card left face down, which rises as a round drags on. */
const TOLL = 0.0008;
const LONG_ROUND = 40;

export type Utility = (filling: Filling, chances: Chances, squareValue: number) => number;

/** What an outcome is worth to the seat: chiefly its chance of winning the match. */
export function utilityFor({ view, rules, seat }: Request): Utility {
  const lead = view.totals[seat]! - view.totals[1 - seat]!;
  const roundsLeft = Math.max(0, rules.rounds - view.deal);
  const spread = Math.hypot(ROUND_SPREAD * Math.sqrt(roundsLeft), FORECAST_SPREAD);
  const toll = TOLL * Math.max(1, view.turns.length / LONG_ROUND) ** 4;

  return ({ caught, faceDown }, chances, squareValue) => {
    const { high, low } = chances;
    const after = (shares: number): number => {
      const ahead = lead + shares * squareValue;
      return faceDown + roundsLeft === 0 ? (1 + Math.sign(ahead)) / 2 : logistic(ahead / spread);
    };
    const withHigh = (shares: number): number =>
      low * after(shares + LOW_SHARE) + (1 - low) * after(shares - LOW_SHARE);
    const match =
      caught && roundsLeft === 0
        ? Number(caught === "them")
        : high * withHigh(HIGH_SHARE) + (1 - high) * withHigh(-HIGH_SHARE);
    return match + ROUND_WON * high + POINT * marginOf(chances, squareValue) - toll * faceDown;
  };
}
