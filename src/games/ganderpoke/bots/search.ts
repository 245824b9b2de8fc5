import { greatest } from "d3-array";
import { type Card, nameOf } from "../../../../machines/cards/card.ts";
import { fillsFaceUp, type Take } from "../../../../machines/ganderpoke/rules/moves.ts";
import {
  type Cell,
  cellNamed,
  type CellName,
} from "../../../../machines/ganderpoke/rules/square.ts";
import type { Move } from "../../../../machines/match/game.ts";
import { type Filling, fillings, possibilities, takeAt } from "./lookahead.ts";
import type { Chances, Network } from "./network.ts";
import { type Position, positionOf, type Request } from "./position.ts";
import { squareForecast } from "./square-value.ts";
import { utilityFor } from "./utility.ts";

/** One way that the turn can end. */
export interface Outcome {
  readonly probability: number;
  readonly filling: Filling;
  readonly squareValue: number;
  readonly utility: number;
}

/** A legal move, with the best end of the turn for each card that it may bring. */
export interface Option {
  readonly move: Move;
  readonly outcomes: readonly Outcome[];
}

export interface Search {
  readonly position: Position;
  readonly options: readonly Option[];
  readonly best: Option;
}

export const expected = ({ outcomes }: Option, measure: (outcome: Outcome) => number): number =>
  outcomes.reduce((sum, outcome) => sum + outcome.probability * measure(outcome), 0);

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
export function search(request: Request, networks: readonly Network[]): Search {
  const position = positionOf(request);
  const forecast = squareForecast(position);
  const utilityOf = utilityFor(request);

  function outcomeOf(cell: Cell, take: Take, filling: Filling, probability: number): Outcome {
    const squareValue = forecast(cell, fillsFaceUp(take) ? filling.card : null);
    // Even in a lost round, where it would cost nothing, being caught is no way to play.
    const utility =
      filling.caught === "me" ? -Infinity : utilityOf(filling, consensus(filling), squareValue);
    return { probability, filling, squareValue, utility };
  }

  // The hand's prospects do not depend on which cell a card came from.
  const fillingsAfter = new Map<Card, Filling[]>();
  function afterTaking(move: Move): Option {
    const cell = cellNamed(move as CellName);
    const take = takeAt(position, cell);
    const shown = position.square[cell] ?? null;
    const cards =
      shown === null ? possibilities(position, cell) : [{ card: shown, probability: 1 }];
    const outcomes = cards.map(({ card, probability }) => {
      if (!fillingsAfter.has(card))
        fillingsAfter.set(card, fillings(position, take, card, networks));
      const ends = fillingsAfter
        .get(card)!
        .map((filling) => outcomeOf(cell, take, filling, probability));
      return greatest(ends, ({ utility }) => utility)!;
    });
    return { move, outcomes };
  }

  const { gap } = position;
  const options = gap
    ? fillings(position, gap.take, null, networks).map((filling) => ({
        move: nameOf(filling.card),
        outcomes: [outcomeOf(gap.cell, gap.take, filling, 1)],
      }))
    : request.legal.map(afterTaking);
  const best = greatest(options, (option) => expected(option, ({ utility }) => utility))!;
  return { position, options, best };
}
