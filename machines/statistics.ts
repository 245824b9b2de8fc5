import type { Seat, SeatView } from "./game.ts";
import type { GameId } from "./games.ts";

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
export interface GameStatistics<View = SeatView, Rules = object> {
  /** The rule that says how long a match is, and so means nothing to a single deal. */
  readonly lengthRule: string;
  /** The rules under which deal number `deal` of a tournament is played on its own. */
  singleDealRules(rules: Rules, seats: number, deal: number): Rules;
  readonly ofSeat: readonly Measure<[view: View, seat: Seat]>[];
  readonly ofTable: readonly Measure<[view: View, rules: Rules]>[];
}

const LOADERS: Record<GameId, () => Promise<{ statistics: unknown }>> = {
  ganderpoke: () => import("./ganderpoke/statistics.ts"),
  hearts: () => import("./hearts/statistics.ts"),
};

export const loadStatistics = async (id: GameId): Promise<GameStatistics> =>
  (await LOADERS[id]()).statistics as GameStatistics;
