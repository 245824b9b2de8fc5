import { HIGH_SHARE, LOW_SHARE } from "../../../../machines/ganderpoke/rules/scoring.ts";
import type { Filling } from "./lookahead.ts";
import type { Chances } from "./network.ts";
import type { Request } from "./position.ts";
import { winChance } from "./win-chance.ts";

/** The points by which the seat expects to win the round. */
export const marginOf = ({ high, low }: Chances, squareValue: number): number =>
  squareValue * (HIGH_SHARE * (2 * high - 1) + LOW_SHARE * (2 * low - 1));

/** Beside a match worth 1: so that it plays on in earnest when the match is decided. */
const ROUND_WON = 0.25;
const POINT = 0.0002;
/** The price of each card left face down, which rises as a round drags on. */
const TOLL = 0.0008;
const LONG_ROUND = 40;

/** A way to value the end of a turn, given the chances in the showdown and the square's value. */
export type Valuation = (filling: Filling, chances: Chances, squareValue: number) => number;

/** The chance of winning the match, over the four ways that the high and the low can go. */
export function matchChanceFor(request: Request): Valuation {
  return (filling, { high, low }, squareValue) => {
    const after = (shares: number): number => winChance(request, filling, shares * squareValue);
    const withHigh = (shares: number): number =>
      low * after(shares + LOW_SHARE) + (1 - low) * after(shares - LOW_SHARE);
    return high * withHigh(HIGH_SHARE) + (1 - high) * withHigh(-HIGH_SHARE);
  };
}

/** What the end of a turn is worth to the seat: chiefly its chance of winning the match. */
export function utilityFor(request: Request): Valuation {
  const matchChance = matchChanceFor(request);
  const toll = TOLL * Math.max(1, request.view.turns.length / LONG_ROUND) ** 4;
  return (filling, chances, squareValue) =>
    matchChance(filling, chances, squareValue) +
    ROUND_WON * chances.high +
    POINT * marginOf(chances, squareValue) -
    toll * filling.faceDown;
}
