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

/** A starting condition, by which a playtest sorts its deals into groups. */
export interface Split<View> {
  readonly label: string;
  /** Names the group, given the cards as dealt. */
  readonly of: (view: View) => string;
}

/** What the arena needs of a game beyond playing it. Each view shows every card, and a measure's deal is scored. */
export interface GameMeasures<View = SeatView, Rules = object> {
  /** The rule that says how long a match is, and so means nothing to a single deal. */
  readonly lengthRule?: string;
  /** The rules under which deal number `deal` of a tournament is played on its own. */
  singleDealRules(rules: Rules, seats: number, deal: number): Rules;
  readonly ofSeat: readonly Measure<[view: View, seat: Seat]>[];
  readonly ofTable: readonly Measure<[view: View, rules: Rules]>[];
  readonly splits?: readonly Split<View>[];
  /** Each seat's points if the deal ended now. Without it, the lead changes only between deals. */
  readonly standing?: (view: View, rules: Rules) => readonly number[];
}

const PLACES = ["First", "Second", "Third", "Fourth", "Fifth", "Sixth"];

export const seatName = (seat: Seat): string =>
  seat in PLACES ? `${PLACES[seat]} seat` : `Seat ${seat + 1}`;

export const NO_MEASURES: GameMeasures = {
  singleDealRules: (rules) => rules,
  ofSeat: [],
  ofTable: [],
};
