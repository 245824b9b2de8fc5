import { greatest, sum } from "d3-array";
import { type Card, JOKER } from "../../../../machines/cards/card.ts";
import { pickOne, type Random } from "../../../../machines/cards/random.ts";
import { holdsJoker, mayTakeJoker } from "../../../../machines/ganderpoke/rules/moves.ts";
import { type Cell } from "../../../../machines/ganderpoke/rules/square.ts";
import { type Beliefs, type Features, featuresOf } from "./features.ts";
import { type Filling, fillings, possibilities, takeAt } from "./lookahead.ts";
import type { Chances, Network } from "./network.ts";
import { isBlind, type Position } from "./position.ts";

// A quick sketch of the expert. It ignores the square's value and the match, and guesses at a blind draw.

const LOW_WEIGHT = 0.1;
/** A small price on each card left face down keeps a decided round from dragging on. */
const TOLL = 0.002;

const worthOf = ({ high, low }: Chances, faceDown: number): number =>
  high + LOW_WEIGHT * low - TOLL * faceDown;

export const worthOfFilling = ({ chances, faceDown }: Filling): number =>
  worthOf(chances[0]!, faceDown);

export const beforeDrawing = ({ hand, faceDown }: Position, beliefs: Beliefs): Features =>
  featuresOf(beliefs, hand, faceDown.length, true);

/** The cells worth telling apart: one blind draw stands for them all. */
export function cellsToTry(position: Position, random: Random): Cell[] {
  const { square, hand, buried, faceDown, turnsPlayed } = position;
  const blind = faceDown.filter((cell) => isBlind(position, cell));
  const mayTake = (card: Card | null): boolean =>
    card === JOKER ? mayTakeJoker(turnsPlayed) : card !== null && holdsJoker(hand);
  return [
    ...(blind.length > 0 ? [pickOne(blind, random)] : []),
    ...buried.keys(),
    ...[...square.keys()].filter((cell) => mayTake(square[cell]!)),
  ];
}

export function bestCell(
  cells: readonly Cell[],
  position: Position,
  beliefs: Beliefs,
  network: Network,
): Cell {
  const { square, buried, faceDown } = position;
  return greatest(cells, (cell) => {
    const after = (card: Card): number =>
      Math.max(
        ...fillings(position, beliefs, takeAt(position, cell), card, [network]).map(worthOfFilling),
      );
    if (!isBlind(position, cell)) return after(square[cell] ?? buried.get(cell)!);
    if (faceDown.length > 1)
      return worthOf(network.chances(beforeDrawing(position, beliefs)), faceDown.length - 1);
    return sum(possibilities(position, cell), ({ card, probability }) => probability * after(card));
  })!;
}
