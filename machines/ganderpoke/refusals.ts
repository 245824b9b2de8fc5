import type { CardName } from "../cards/card.ts";
import { quote, showCard } from "../cards/notation.ts";
import type { GameEvent } from "../match/game.ts";
import { optionsProblem } from "../match/match.ts";
import type { GanderpokeContext } from "./context.ts";
import { TURN_LIMIT } from "./rules/moves.ts";
import { rulesSchema, SEATS } from "./rules/options.ts";
import { isCellName } from "./rules/square.ts";

export type Refusal =
  | "badOptions"
  | "needsJoker"
  | "turnLimit"
  | "takeFirst"
  | "alreadyTaken"
  | "takeIsFinal"
  | "notInHand"
  | "wrongCard";

export const refuse = (reason: Refusal): { type: "refuse"; params: Refusal } => ({
  type: "refuse",
  params: reason,
});

export function explainRefusal(
  reason: Refusal,
  context: GanderpokeContext,
  event: GameEvent,
): string {
  const player = context.players[context.turn];
  switch (reason) {
    case "badOptions":
      return optionsProblem(
        { seats: SEATS, rulesSchema },
        { players: event.players as string[], rules: event.rules },
      )!;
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
    case "notInHand":
      return `${player} does not hold ${showCard(event.card as CardName)}`;
    case "wrongCard":
      return context.gap!.take === "joker"
        ? "The Joker cannot go back face down"
        : "Only the Joker can replace a face-up card";
  }
}
