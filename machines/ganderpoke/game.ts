import { type CardName, sortedNames } from "../cards/card.ts";
import { parseCard } from "../cards/notation.ts";
import type { Game, GameSnapshot, Move } from "../match/game.ts";
import { faceUpJoker, type GanderpokeContext, handToPlay } from "./context.ts";
import { ganderpokeMachine } from "./machine.ts";
import { narrate } from "./narration.ts";
import { explainRefusal } from "./refusals.ts";
import { holdsJoker, mayFill, takeableCells } from "./rules/moves.ts";
import { type GanderpokeRules, rulesSchema, SEATS } from "./rules/options.ts";
import { CELLS, hasCell, isCellName, layOut, PACK } from "./rules/square.ts";
import { seatView } from "./seat-view.ts";
import type { GanderpokeView } from "./view.ts";

function legalMoves({ context }: GameSnapshot<GanderpokeContext>): Move[] {
  const { gap, faceUp, turns, turn } = context;
  const hand = handToPlay(context);
  if (gap) return sortedNames(hand.filter((card) => mayFill(gap.take, card)));
  // The seat has made its move, and has only to end the turn.
  if (turns.at(-1)?.seat === turn) return [];
  const cells = takeableCells(faceUp, faceUpJoker(context), holdsJoker(hand), turns.length);
  return CELLS.filter((_name, cell) => hasCell(cells, cell));
}

export const game: Game<GanderpokeContext, GanderpokeView, GanderpokeRules> = {
  id: "ganderpoke",
  title: "Ganderpoke",
  dealNoun: "round",
  seats: SEATS,
  bestScore: "highest",
  machine: ganderpokeMachine,
  rulesSchema,
  pack: PACK,
  layOut,
  moves: [...CELLS, ...sortedNames(PACK)],
  parseMove: (text) => (isCellName(text.toLowerCase()) ? text.toLowerCase() : parseCard(text)),
  moveEvent: (move) =>
    isCellName(move) ? { type: "TAKE", cell: move } : { type: "PLACE", card: move as CardName },
  legalMoves,
  view: seatView,
  narrate,
  explainRefusal,
};
