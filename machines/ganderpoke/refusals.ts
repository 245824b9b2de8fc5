import { isCardName } from "../cards/card.ts";
import { quote, showCard } from "../cards/notation.ts";
import type { GameEvent } from "../match/game.ts";
import type { GanderpokeContext } from "./context.ts";
import { TURN_LIMIT } from "./rules/moves.ts";
import { isCellName } from "./rules/square.ts";

export function explainRefusal(
  reason: string,
  context: GanderpokeContext,
  event: GameEvent,
): string {
  const player = context.players[context.turn];
  switch (reason) {
    case "needsJoker": {
      const cell = String(event.cell);
      if (!isCellName(cell)) return `${quote(cell)} is not a cell`;
      return `${cell} is face up, and ${player} does not hold the Joker`;
    }
    case "turnLimit":
      return `The Joker cannot be taken after ${TURN_LIMIT} turns`;
    case "takeFirst":
      return `${player} must take a card from the square first`;
    case "alreadyTaken":
      return `${player} has taken a card, and must fill the gap`;
    case "takeIsFinal":
      return "A face-down card cannot be put back once it has been seen";
    case "notInHand": {
      const card = String(event.card);
      if (!isCardName(card)) return `${quote(card)} is not a card`;
      return `${player} does not hold ${showCard(card)}`;
    }
    case "wrongCard":
      return context.gap!.take === "joker"
        ? "The Joker cannot go back face down"
        : "Only the Joker can replace a face-up card";
    default:
      return reason;
  }
}
