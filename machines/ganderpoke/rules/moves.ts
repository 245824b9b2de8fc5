import { type Card, JOKER } from "../../cards/card.ts";

/** From this many turns on, the Joker stays in the square, so that every round ends. */
export const TURN_LIMIT = 100;

/** What a turn took from the square, which decides how the gap may be filled. */
export type Take = "faceDown" | "faceUp" | "joker";

export const holdsJoker = (hand: readonly Card[]): boolean => hand.includes(JOKER);

export const mayTakeJoker = (turnsPlayed: number): boolean => turnsPlayed < TURN_LIMIT;

/** Whether a card in the hand may fill the gap. */
export function mayFill(take: Take, card: Card): boolean {
  switch (take) {
    case "faceDown":
      return true;
    case "faceUp":
      return card === JOKER;
    case "joker":
      return card !== JOKER;
  }
}

export const fillsFaceUp = (take: Take): boolean => take !== "joker";
