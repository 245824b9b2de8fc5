import type { GenericSchema } from "valibot";
import type { AnyMachineSnapshot, AnyStateMachine, EventObject } from "xstate";
import type { Card, CardName } from "../cards/card.ts";
import type { Seed } from "../cards/random.ts";

/** Seats count from 0, and play passes from seat `i` to seat `i + 1`. */
export type Seat = number;

/** Whose eyes: one seat's, an onlooker's, or those of someone entitled to every card. */
export type Viewer = Seat | "public" | "all";

/** One item of a record's `moves`: a card, a place or a word. */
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

/** Where a pack's cards go. Those in no hand and no named pile are the rest, and keep their order. */
export interface DealtCards {
  readonly hands: readonly (readonly Card[])[];
  /** Cards laid on the table, by the key that a record gives them. */
  readonly piles?: Readonly<Record<string, readonly Card[]>>;
}

/** The moves that one type of event makes. Listing a move does not make it legal: the chart decides. */
export interface MoveKind<Context = MatchContext> {
  readonly type: string;
  /** The event's field that holds the move. A kind without one is a single word, such as `draw`. */
  readonly field?: string;
  readonly moves: readonly Move[];
  /** Saves asking the machine about every move: for a card, those in the hand. */
  worthAsking?(context: Context): readonly Move[];
}

/** How a form asks for a rule. */
export interface RuleField {
  readonly key: string;
  readonly label: string;
  readonly help?: string;
  /** Labels by value, for a rule that is one of a few words. */
  readonly choices?: Readonly<Record<string, string>>;
}

/** What a game's machine is built from. */
export interface GameBasics<Context = MatchContext, Rules = object> {
  readonly seats: { readonly min: number; readonly max: number; readonly usual: number };
  readonly bestScore: "highest" | "lowest";
  /** Checks a record's `rules`, and fills in the defaults. Each entry comes from `rule`. */
  readonly rulesSchema: GenericSchema<object, Rules>;
  /** Every card that the game uses. */
  readonly pack: readonly Card[];
  /** The game's own part of the context, as it is before each deal. */
  readonly emptyDeal: Omit<Context, keyof MatchContext>;
  readonly moveKinds: readonly MoveKind<Context>[];
}

/** What a game's author writes, for `defineGame`. */
export interface GameDefinition<
  Context = MatchContext,
  View = SeatView,
  Rules = object,
> extends GameBasics<Context, Rules> {
  readonly id: string;
  readonly title: string;
  /** The game's own word for a deal: "round" or "hand". */
  readonly dealNoun: string;
  /** Takes `MatchInput`. */
  readonly machine: AnyStateMachine;
  /** Deals by place in the pack, whatever the cards are. */
  layOut(pack: readonly Card[], seats: number): DealtCards;
  /** All that the viewer is entitled to see, and nothing else. */
  view(snapshot: GameSnapshot<Context>, viewer: Viewer): View;
  /**
   * Rises whenever the viewer is shown a hidden card, which an undo cannot take back. Without this,
   * the different cards that the view names are counted.
   */
  cardsSeen?(view: View): number;
  /** The present deal so far, a sentence to a turn or trick, from no more than the view holds. */
  narrate?(view: View, players: readonly string[]): string[];
  /** Puts a transition's `meta.refusal` into words. Without this, it is shown as it is. */
  explainRefusal?(reason: string, context: Context, event: GameEvent): string;
}

/** What follows from a game's kinds of move and its chart. */
export interface GameMoves<Context = MatchContext> {
  /** Every move that could ever be made. */
  readonly moves: readonly Move[];
  /** Reads a move however it was typed. */
  parseMove(text: string): Move | undefined;
  /** The one event that makes a move, with no confirming steps. */
  moveEvent(move: Move, snapshot: GameSnapshot<Context>): GameEvent;
  /** The moves for which `snapshot.can` is true. */
  legalMoves(snapshot: GameSnapshot<Context>): Move[];
  /** The legal move of lowest rank. It asks the machine about no move that ranks after it. */
  firstLegalMove(snapshot: GameSnapshot<Context>, rankOf: (move: Move) => number): Move | undefined;
}

/** The contract between a game and all that is shared: table, saves, inspector, tests and arena. */
export interface Game<Context = MatchContext, View extends SeatView = SeatView, Rules = object>
  extends Required<GameDefinition<Context, View, Rules>>, GameMoves<Context> {
  /** The first is the match's length; the rest are the house rules. */
  readonly ruleFields: readonly RuleField[];
}
