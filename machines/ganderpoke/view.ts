import type { CardName } from "../cards/card.ts";
import type { Seat, SeatView } from "../match/game.ts";
import type { Take } from "./rules/moves.ts";
import type { Combination } from "./rules/poker.ts";
import type { CellName } from "./rules/square.ts";

export interface TurnView {
  readonly seat: Seat;
  readonly cell: CellName;
  readonly take: Take;
  /** Null if the other seat took it face down. */
  readonly taken: CardName | null;
  /** Null if the other seat laid it face down. */
  readonly placed: CardName | null;
}

export interface LineView {
  readonly combination: Combination;
  readonly points: number;
  readonly jokerAs: CardName | null;
}

export interface FiveView {
  readonly combination: Combination;
  readonly cards: readonly CardName[];
}

export interface ShownHand {
  readonly cards: readonly CardName[];
  readonly high: FiveView;
  readonly low: FiveView;
  readonly leftOutFor: "joker" | "highCard" | null;
  readonly winsHigh: boolean;
  readonly winsLow: boolean;
}

export interface GanderpokeView extends SeatView {
  readonly dealer: Seat;
  /** Row by row from `a1`: a card where one lies face up, and otherwise null. */
  readonly square: readonly (CardName | null)[];
  /** The turn under way, once a card has been taken. */
  readonly gap: Omit<TurnView, "seat" | "placed"> | null;
  /** This seat's unconfirmed choice to fill the gap. */
  readonly chosen: CardName | null;
  /** The finished turns of this round, in order. */
  readonly turns: readonly TurnView[];
  /** Both hands, once the round is scored. */
  readonly showdown: readonly ShownHand[] | null;
  /** Every card; null for a seat or an onlooker. */
  readonly exposed: {
    readonly square: readonly (CardName | null)[];
    readonly hands: readonly (readonly CardName[])[];
  } | null;
  /** Whether the draw may still be settled by another round. */
  readonly mayPlayOn: boolean;
}
