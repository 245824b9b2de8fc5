import { TURN_LIMIT } from "../../../machines/ganderpoke/rules/moves.ts";
import type { GanderpokeRules } from "../../../machines/ganderpoke/rules/options.ts";
import { CELLS } from "../../../machines/ganderpoke/rules/square.ts";
import type { GanderpokeView } from "../../../machines/ganderpoke/view.ts";
import type { Move } from "../../../machines/match/game.ts";
import type { BotCheck } from "../bot-check.ts";

const mayTakeJoker = ({ gap, square }: GanderpokeView): boolean => !gap && square.includes("JK");

/** Lays the Joker and takes it again for as long as the rules allow. */
function keepJokerMoving({ square }: GanderpokeView, legal: readonly Move[]): readonly Move[] {
  const wanted = legal.filter((move) => move === "JK" || move === CELLS[square.indexOf("JK")]);
  return wanted.length > 0 ? wanted : legal;
}

export const botChecks: readonly BotCheck<GanderpokeView, GanderpokeRules>[] = [
  { name: "The first move, with nothing face up", is: ({ turns }) => turns.length === 0 },
  { name: "Filling a gap from nine cards", is: ({ gap }) => gap?.take === "faceDown" },
  {
    name: "Having drawn the Joker face down",
    is: ({ gap }) => gap?.take === "faceDown" && gap.taken === "JK",
  },
  {
    name: "Holding the Joker, when any cell may be taken",
    is: ({ gap, hand, turns }) => !gap && hand.includes("JK") && turns.length > 4,
  },
  { name: "Only the Joker may fill the gap", is: ({ gap }) => gap?.take === "faceUp" },
  { name: "The Joker lies face up", is: mayTakeJoker },
  { name: "Any card but the Joker may fill the gap", is: ({ gap }) => gap?.take === "joker" },
  {
    name: "The other seat has laid a card face down",
    is: ({ turns }) => turns.some(({ placed }) => placed === null),
  },
  {
    name: "One card is left face down",
    is: ({ gap, square }) => !gap && square.filter((card) => card === null).length === 1,
  },
  {
    name: `After ${TURN_LIMIT} turns the Joker may not be taken`,
    steer: keepJokerMoving,
    is: (view) => mayTakeJoker(view) && view.turns.length >= TURN_LIMIT,
  },
  { name: "A later round, which seat 1 begins", is: ({ deal }) => deal === 2 },
  {
    name: "House rules",
    rules: { jokerInSquare: "blank", aceLow: true, needCombination: false },
    is: mayTakeJoker,
  },
];
