import type { CardName } from "../cards/card.ts";
import type { Seat, SeatView } from "../match/game.ts";
import type { Direction } from "./rules/options.ts";

export interface TrickView {
  readonly leader: Seat;
  /** In the order played, the leader's first. */
  readonly cards: readonly CardName[];
}

export interface TakenTrick extends TrickView {
  readonly winner: Seat;
}

export interface HeartsView extends SeatView {
  readonly phase: "passing" | "playing" | "trickTaken" | "scored";
  readonly direction: Direction;
  readonly handSizes: readonly number[];
  /** The cards that this seat has chosen to pass, and has not yet confirmed. */
  readonly chosen: readonly CardName[];
  /** The cards that this seat has passed. They have left `hand`. */
  readonly passed: readonly CardName[];
  /** The cards passed to this seat; empty until everyone has passed. */
  readonly received: readonly CardName[];
  /** The trick being played. */
  readonly trick: TrickView;
  /** The finished tricks, in order. */
  readonly tricks: readonly TakenTrick[];
  readonly remainderSize: number;
  /** Null, except to the winner of the first trick and once the hand is scored. */
  readonly remainder: readonly CardName[] | null;
  /** The points that each seat has taken in this hand, leaving out a remainder that is unseen. */
  readonly points: readonly number[];
  /** Whether the restriction on leading penalty cards has been lifted. */
  readonly broken: boolean;
  /** Whether FINISH_HAND is on offer: everyone has seen every point taken. */
  readonly mayFinish: boolean;
  /** The seat that shot the moon, once the hand is scored. */
  readonly shooter: Seat | null;
  /** Every seat's cards, for a viewer who is entitled to them all. */
  readonly exposed: {
    readonly hands: readonly (readonly CardName[])[];
    readonly passes: readonly (readonly CardName[])[];
  } | null;
}
