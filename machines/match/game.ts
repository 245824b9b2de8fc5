import type { GenericSchema } from "valibot";
import type { AnyMachineSnapshot, AnyStateMachine, EventObject } from "xstate";
import type { Card, CardName } from "../cards/card.ts";
import type { Seed } from "../cards/random.ts";

/** Seats count from 0, and play passes from seat `i` to seat `i + 1`. */
export type Seat = number;

/** Whose eyes: one seat's, an onlooker's, or those of someone entitled to every card. */
export type Viewer = Seat | "public" | "all";

/** One item of a record's `moves`: a card or a cell. */
export type Move = string;

/** A deal as the machine keeps it: the pack in the order dealt, and the moves made. */
export interface Deal {
  readonly pack: readonly Card[];
  readonly moves: readonly Move[];
}

export interface MatchInput {
  readonly seed: Seed;
  /** Packs to deal, in order, before any is shuffled from the seed. */
  readonly packs?: readonly (readonly Card[])[];
  /** Deals already played and scored, for a match that is being taken up again. */
  readonly past?: Pick<MatchContext, "earlierDeals" | "scores">;
}

/** What the context of every game machine holds. */
export interface MatchContext<Rules = object> extends Deal {
  readonly players: readonly string[];
  readonly rules: Rules;
  readonly seed: Seed;
  readonly presetPacks: readonly (readonly Card[])[];
  readonly earlierDeals: readonly Deal[];
  /** A row for each finished deal. */
  readonly scores: readonly (readonly number[])[];
  /** Empty until the match is over; several seats for a draw. */
  readonly winners: readonly Seat[];
  /** The seat whose turn it is. */
  readonly turn: Seat;
}

/** Events that mean the same in every game. A game handles those that it needs. */
export type MatchEvent<Rules = object> =
  | { type: "START" }
  | { type: "BEGIN"; players: readonly string[]; rules: Partial<Rules> }
  | { type: "CONTINUE" }
  | { type: "NEXT_DEAL" }
  | { type: "PLAY_ON" }
  | { type: "ACCEPT_DRAW" }
  | { type: "PLAY_AGAIN" }
  | { type: "EXIT" };

/** What code outside a game knows of its states. */
export type MatchTag =
  /** Waiting for START. */
  | "welcome"
  /** Waiting for BEGIN. */
  | "askingOptions"
  /** Waiting for the seat in `turn`. */
  | "awaitingMove"
  /** A choice is under way that the record does not hold. */
  | "midMove"
  /** Being in this state tells something of the acting seat's cards. */
  | "private"
  /** The seats move out of each other's sight, as if at once. */
  | "simultaneous"
  /** Waiting for CONTINUE, so that people can see what happened. */
  | "pause"
  /** The deal is scored. NEXT_DEAL follows, unless the match is over. */
  | "dealOver"
  | "matchOver";

export type GameEvent = EventObject & Record<string, unknown>;

export type GameSnapshot<Context = MatchContext> = Omit<
  AnyMachineSnapshot,
  "context" | "hasTag"
> & {
  readonly context: Context;
  hasTag(tag: MatchTag): boolean;
};

/** What every game's view holds. */
export interface SeatView {
  /** The seat that is looking, if any. */
  readonly seat: Seat | null;
  /** Counts from 1. */
  readonly deal: number;
  /** The seat that must move, if any. */
  readonly toAct: Seat | null;
  readonly hand: readonly CardName[];
  readonly scores: readonly (readonly number[])[];
  readonly totals: readonly number[];
  readonly winners: readonly Seat[];
}

/** A deal's cards as a record lays them out. */
export interface Layout {
  readonly square?: readonly Card[];
  readonly hands: readonly (readonly Card[])[];
}

/** The contract between a game and all that is shared: table, saves, inspector, tests and arena. */
export interface Game<Context = MatchContext, View extends SeatView = SeatView, Rules = object> {
  readonly id: string;
  readonly title: string;
  /** The game's own word for a deal: "round" or "hand". */
  readonly dealNoun: string;
  readonly seats: { readonly min: number; readonly max: number; readonly usual: number };
  readonly bestScore: "highest" | "lowest";
  /** Takes `MatchInput`. */
  readonly machine: AnyStateMachine;
  /** Checks a record's `rules`, and fills in the defaults. */
  readonly rulesSchema: GenericSchema<object, Rules>;
  /** Every card that the game uses. */
  readonly pack: readonly Card[];
  /** Where a pack's cards go. They go in order: the square, each hand, and any remainder. */
  layOut(pack: readonly Card[], seats: number): Layout;
  /** Every move that could ever be made. */
  readonly moves: readonly Move[];
  /** Reads a move however it was typed. */
  parseMove(text: string): Move | undefined;
  /** The one event that makes a move, with no confirming steps. */
  moveEvent(move: Move, snapshot: GameSnapshot<Context>): GameEvent;
  /** The moves open to the seat in `turn`, in a state tagged `awaitingMove`. */
  legalMoves(snapshot: GameSnapshot<Context>): Move[];
  /** All that the viewer is entitled to see, and nothing else. */
  view(snapshot: GameSnapshot<Context>, viewer: Viewer): View;
  /** The present deal so far, a sentence to a turn or trick, from no more than the view holds. */
  narrate(view: View, players: readonly string[]): string[];
  /** Puts into words the reason given to the machine's `refuse` action. */
  explainRefusal(reason: string, context: Context, event: GameEvent): string;
}
