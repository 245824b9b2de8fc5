import { type Card, nameOf } from "../../../../machines/cards/card.ts";
import { fillsFaceUp, type Take } from "../../../../machines/ganderpoke/rules/moves.ts";
import type { GanderpokeRules } from "../../../../machines/ganderpoke/rules/options.ts";
import { type Cell, CELLS } from "../../../../machines/ganderpoke/rules/square.ts";
import type { TurnView } from "../../../../machines/ganderpoke/view.ts";
import type { Seat } from "../../../../machines/match/game.ts";
import { type Position, positionOf, without } from "./position.ts";

/** A round with every card known, for training and playouts. The machine would be slower than the networks. */
export interface OpenRound {
  readonly rules: GanderpokeRules;
  /** The card in each cell, and its name where it lies face up. */
  readonly cards: readonly Card[];
  readonly square: readonly TurnView["placed"][];
  readonly hands: readonly (readonly Card[])[];
  /** The turns so far, as each seat saw them. */
  readonly seen: readonly (readonly TurnView[])[];
}

export const isOver = ({ square }: OpenRound): boolean => !square.includes(null);

export const positionIn = ({ rules, square, hands, seen }: OpenRound, seat: Seat): Position =>
  positionOf({
    seat,
    rules,
    view: { hand: hands[seat]!.map(nameOf), square, gap: null, turns: seen[seat]! },
  });

/** A turn as the other seat sees it. */
export const fromAcross = (turn: TurnView): TurnView => ({
  ...turn,
  taken: turn.take === "faceDown" ? null : turn.taken,
  placed: fillsFaceUp(turn.take) ? turn.placed : null,
});

export function afterTurn(
  { rules, cards, square, hands, seen }: OpenRound,
  seat: Seat,
  { cell, take }: { cell: Cell; take: Take },
  placed: Card,
): OpenRound {
  const taken = cards[cell]!;
  const turn = { seat, cell: CELLS[cell]!, take, taken: nameOf(taken), placed: nameOf(placed) };
  const shown = fromAcross(turn);
  return {
    rules,
    cards: cards.with(cell, placed),
    square: square.with(cell, shown.placed),
    hands: hands.with(seat, without([...hands[seat]!, taken], placed)),
    seen: seen.map((turns, viewer) => [...turns, viewer === seat ? turn : shown]),
  };
}
