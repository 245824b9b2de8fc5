import { greatest } from "d3-array";
import { type Card, JOKER, nameOf } from "../../../../machines/cards/card.ts";
import { pickOne, type Random } from "../../../../machines/cards/random.ts";
import { holdsJoker } from "../../../../machines/ganderpoke/rules/moves.ts";
import { CELLS } from "../../../../machines/ganderpoke/rules/square.ts";
import type { Move } from "../../../../machines/match/game.ts";
import {
  maySafelyKeepJoker,
  ordinary,
  type Position,
  positionOf,
  type Request,
  without,
} from "./position.ts";
import { presentWorth } from "./present-worth.ts";

const cellOf = ({ square }: Position, card: Card): Move => CELLS[square.indexOf(card)]!;

/** Any face-down cell, but its own discards last. */
function blindDraw({ faceDown, buried }: Position, random: Random): Move {
  const fresh = faceDown.filter((cell) => !buried.has(cell));
  return CELLS[pickOne(fresh.length > 0 ? fresh : faceDown, random)]!;
}

/** The card to give up from eight ordinary ones if a face-up card in its place would help. */
function helpfulSwap({ hand, faceUp, rules }: Position): Card | null {
  const held = ordinary(hand);
  let best = presentWorth(held, rules);
  let spare: Card | null = null;
  for (const wanted of ordinary(faceUp)) {
    held.forEach((card, index) => {
      const worth = presentWorth(held.with(index, wanted), rules);
      if (worth > best) [best, spare] = [worth, card];
    });
  }
  return spare;
}

export const leastUseful = ({ hand, rules }: Position): Card =>
  greatest(ordinary(hand), (card) => presentWorth(without(hand, card), rules))!;

/** Keeps the eight cards with the best present high and low, and has no use for the Joker. */
export function easy(request: Request, random: Random): Move {
  const position = positionOf(request);
  const { gap, hand } = position;
  if (!gap) return blindDraw(position, random);
  return nameOf(holdsJoker(hand) && gap.take !== "joker" ? JOKER : leastUseful(position));
}

/** As `easy`, but takes the Joker when a swap would help, and makes the best swap at once. */
export function medium(request: Request, random: Random): Move {
  const position = positionOf(request);
  const { gap, hand, faceUp, faceDown, rules } = position;

  if (gap?.take === "faceUp") return nameOf(JOKER);
  if (gap?.take === "joker") return nameOf(helpfulSwap(position) ?? leastUseful(position));
  if (gap) {
    if (!holdsJoker(hand)) return nameOf(leastUseful(position));
    return nameOf((maySafelyKeepJoker(faceDown.length) ? helpfulSwap(position) : null) ?? JOKER);
  }

  if (holdsJoker(hand) && faceUp.length > 0) {
    const worthWith = (card: Card): number => presentWorth([...ordinary(hand), card], rules);
    return cellOf(position, greatest(faceUp, worthWith)!);
  }
  const joker = cellOf(position, JOKER);
  const takesJoker = request.legal.includes(joker) && helpfulSwap(position) !== null;
  return takesJoker ? joker : blindDraw(position, random);
}
