import { greatest } from "d3-array";
import { type Card, nameOf } from "../../../../machines/cards/card.ts";
import { fillsFaceUp, type Take } from "../../../../machines/ganderpoke/rules/moves.ts";
import {
  type Cell,
  cellNamed,
  type CellName,
  isCellName,
} from "../../../../machines/ganderpoke/rules/square.ts";
import type { Move } from "../../../../machines/match/game.ts";
import { beliefsOf } from "./features.ts";
import { type Filling, fillings, possibilities, takeAt } from "./lookahead.ts";
import type { Chances, Network } from "./network.ts";
import { type Position, positionOf, type Request } from "./position.ts";
import { squareForecast } from "./square-value.ts";
import { utilityFor } from "./utility.ts";

/** One way that the turn can end. */
export interface TurnEnd {
  readonly probability: number;
  readonly cell: Cell;
  readonly take: Take;
  /** Null if it was in the hand already. */
  readonly taken: Card | null;
  readonly filling: Filling;
  readonly squareValue: number;
  readonly utility: number;
}

/** A legal move, with the best end of the turn for each card that it may bring. */
export interface Candidate {
  readonly move: Move;
  readonly ends: readonly TurnEnd[];
}

export interface Search {
  readonly position: Position;
  readonly candidates: readonly Candidate[];
  readonly best: Candidate;
  /** Set if every candidate has an end for each of the same sampled worlds. */
  readonly isSampled?: true;
}

export const expected = ({ ends }: Candidate, measure: (end: TurnEnd) => number): number =>
  ends.reduce((sum, end) => sum + end.probability * measure(end), 0);

export const expectedUtility = (candidate: Candidate): number =>
  expected(candidate, ({ utility }) => utility);

/** The committee's opinion. */
export function consensus({ chances }: Filling): Chances {
  let [high, low] = [0, 0];
  for (const opinion of chances) {
    high += opinion.high;
    low += opinion.low;
  }
  return { high: high / chances.length, low: low / chances.length };
}

/** Looks to the end of the turn down every legal move and every card that a draw may bring. */
export function search(
  request: Request,
  networks: readonly Network[],
  position = positionOf(request),
): Search {
  const beliefs = beliefsOf(position);
  const forecast = squareForecast(position);
  const utilityOf = utilityFor(request);

  function endOf(
    taking: Pick<TurnEnd, "probability" | "cell" | "take" | "taken">,
    filling: Filling,
  ): TurnEnd {
    const { probability, cell, take, taken } = taking;
    const squareValue = forecast(cell, fillsFaceUp(take) ? filling.card : null);
    // Even in a lost round, where it would cost nothing, being caught is no way to play.
    const utility =
      filling.caught === "me" ? -Infinity : utilityOf(filling, consensus(filling), squareValue);
    return { probability, cell, take, taken, filling, squareValue, utility };
  }

  // The hand's prospects do not depend on which cell a card came from.
  const fillingsAfter = new Map<Card, Filling[]>();
  function afterTaking(move: CellName): Candidate {
    const cell = cellNamed(move);
    const take = takeAt(position, cell);
    const shown = position.square[cell] ?? null;
    const cards =
      shown === null ? possibilities(position, cell) : [{ card: shown, probability: 1 }];
    const ends = cards.map(({ card, probability }) => {
      if (!fillingsAfter.has(card))
        fillingsAfter.set(card, fillings(position, beliefs, take, card, networks));
      const choices = fillingsAfter
        .get(card)!
        .map((filling) => endOf({ probability, cell, take, taken: card }, filling));
      return greatest(choices, ({ utility }) => utility)!;
    });
    return { move, ends };
  }

  const { gap } = position;
  const candidates = gap
    ? fillings(position, beliefs, gap.take, null, networks).map((filling) => ({
        move: nameOf(filling.card),
        ends: [endOf({ ...gap, probability: 1, taken: null }, filling)],
      }))
    : request.legal.filter(isCellName).map(afterTaking);
  const best = greatest(candidates, expectedUtility)!;
  return { position, candidates, best };
}
