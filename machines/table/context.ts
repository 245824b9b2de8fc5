import type { Game, GameEvent, GameSnapshot, Seat, Viewer } from "../match/game.ts";
import { type Decisions, withMatch } from "./decisions.ts";

export const PACES = ["slow", "normal", "fast"] as const;
export type Pace = (typeof PACES)[number];

export interface TableInput {
  readonly game: Game;
  /**
   * The game machine's snapshot. The table holds it, and not a child actor, so that a move
   * and the cover that follows it are one change and nothing can be drawn between them.
   */
  readonly match: GameSnapshot;
  /** For each seat, the level of the bot that plays it, or null for a person. */
  readonly bots: readonly (string | null)[];
  readonly pace: Pace;
  /** The snapshots of this deal that led to `match`, so that a resumed game can be undone. */
  readonly earlier?: readonly GameSnapshot[];
  /** Whether the match is marked as one whose hidden cards have been seen. */
  readonly isRevealed?: boolean;
  /** True unless it is turned off. */
  readonly offersUndo?: boolean;
}

export interface TableContext extends Required<Omit<TableInput, "earlier">> {
  readonly decisions: Decisions;
  /** Of several people, the one who has lifted the cover. */
  readonly looking: Seat | null;
  /** Why the game refused the last event. */
  readonly refusal: string | null;
}

export type TableEvent =
  /** An event for the game, from whoever is at the screen. */
  | { type: "ACT"; event: GameEvent }
  | { type: "SEAT_BOTS"; bots: readonly (string | null)[] }
  | { type: "SET_PACE"; pace: Pace }
  | { type: "OFFER_UNDO"; isOffered: boolean }
  /** Hidden cards have been shown away from the table, as by the inspector. */
  | { type: "MARK_REVEALED" }
  | { type: "UNDO" }
  /** The two answers when an undo would mark the match. */
  | { type: "CONFIRM_UNDO" }
  | { type: "CANCEL_UNDO" }
  /** Opens and closes the link that offers a finished match's deals to a friend. */
  | { type: "CHALLENGE" }
  | { type: "CLOSE_CHALLENGE" }
  | { type: "REVEAL" }
  | { type: "HIDE" }
  /** The two ways on from a bot that has failed twice. */
  | { type: "ASK_AGAIN" }
  | { type: "MOVE_FOR_BOT" };

export function newTable({
  earlier = [],
  isRevealed = false,
  offersUndo = true,
  ...input
}: TableInput): TableContext {
  const decisions = [...earlier, input.match].reduce<Decisions>(
    (sofar, match) => withMatch(input, sofar, match),
    [],
  );
  return { ...input, isRevealed, offersUndo, decisions, looking: null, refusal: null };
}

/** Where an undo goes back to, if anywhere. */
export const lastDecision = ({ decisions, match }: TableContext): GameSnapshot | undefined =>
  decisions.findLast((decision) => decision !== match);

export const peopleAt = ({ match, bots }: TableContext): Seat[] =>
  [...match.context.players.keys()].filter((seat) => !bots[seat]);

/** Whose view the screen may show. Someone playing alone has nobody to hide from. */
export function viewerOf(context: TableContext): Viewer {
  const people = peopleAt(context);
  return people.length === 1 ? people[0]! : (context.looking ?? "public");
}
