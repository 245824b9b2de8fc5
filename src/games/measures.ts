import type { Seat, SeatView } from "../../machines/match/game.ts";

/** Something counted in each finished deal, and reported as its mean. */
export interface Measure<Subject extends unknown[]> {
  readonly key: string;
  readonly label: string;
  /** Whether it either happens or does not, and so is shown as a percentage of deals. */
  readonly isRate: boolean;
  /** A whole number, or whether it happened. */
  readonly of: (...subject: Subject) => number | boolean;
}

/** What a tournament needs of a game beyond playing it. Each view is of a scored deal, every card shown. */
export interface GameMeasures<View = SeatView, Rules = object> {
  /** The rule that says how long a match is, and so means nothing to a single deal. */
  readonly lengthRule?: string;
  /** The rules under which deal number `deal` of a tournament is played on its own. */
  singleDealRules(rules: Rules, seats: number, deal: number): Rules;
  readonly ofSeat: readonly Measure<[view: View, seat: Seat]>[];
  readonly ofTable: readonly Measure<[view: View, rules: Rules]>[];
}

export const NO_MEASURES: GameMeasures = {
  singleDealRules: (rules) => rules,
  ofSeat: [],
  ofTable: [],
};
