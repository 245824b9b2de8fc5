import { type Card, JOKER } from "../../cards/card.ts";
import { ALL_CELLS, type CellSet } from "./square.ts";

/** From this many turns on, the Joker stays in the square, so that every round ends. */
export const TURN_LIMIT = 100;

/** What a turn took from the square, which decides how the gap may be filled. */
export type Take = "faceDown" | "faceUp" | "joker";

/** OS 02. */
export const holdsJoker = (hand: readonly Card[]): boolean => hand.includes(JOKER);

export const faceDownCells = (faceUp: CellSet): CellSet => ALL_CELLS & ~faceUp;

/** The face-up cards that may be taken in exchange for the Joker. */
export const swappableCells = (faceUp: CellSet, hasJoker: boolean): CellSet =>
  hasJoker ? faceUp : 0;

/** The cell of the face-up Joker, if there is one and it may still be taken. */
export const takeableJoker = (faceUpJoker: CellSet, turnsPlayed: number): CellSet =>
  turnsPlayed < TURN_LIMIT ? faceUpJoker : 0;

export const takeableCells = (
  faceUp: CellSet,
  faceUpJoker: CellSet,
  hasJoker: boolean,
  turnsPlayed: number,
): CellSet =>
  faceDownCells(faceUp) |
  swappableCells(faceUp, hasJoker) |
  takeableJoker(faceUpJoker, turnsPlayed);

/** OS 05: whether a card in the hand may fill the gap. */
export const mayFill = (take: Take, card: Card): boolean =>
  take === "faceDown" || (take === "faceUp") === (card === JOKER);

export const fillsFaceUp = (take: Take): boolean => take !== "joker";
