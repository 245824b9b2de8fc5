import { showCard } from "../cards/notation.ts";
import type { GanderpokeView, TurnView } from "./view.ts";

function describeTurn(
  { seat, cell, take, taken, placed }: TurnView,
  players: readonly string[],
): string {
  const player = players[seat]!;
  const laid = placed ? showCard(placed) : "a card";
  switch (take) {
    case "faceDown":
      return `${player} takes ${taken ? showCard(taken) : "the face-down card"} from ${cell} and lays ${laid} face up`;
    case "faceUp":
      return `${player} takes the face-up ${showCard(taken!)} from ${cell} and leaves the Joker`;
    case "joker":
      return `${player} takes the face-up Joker from ${cell} and lays ${laid} face down`;
  }
}

export const narrate = (view: GanderpokeView, players: readonly string[]): string[] =>
  view.turns.map((turn) => describeTurn(turn, players));
