import type { Move } from "../../../../machines/match/game.ts";
import { COMMITTEE } from "./committee.ts";
import { forgetful, positionOf, type Request } from "./position.ts";
import { search } from "./search.ts";
import { swapsByPresentWorth } from "./simple.ts";

export const expert = (request: Request): Move => search(request, COMMITTEE).best.move;

/**
 * Searches as the expert does, but with one network, no memory of the opponent's turns, and only the
 * swap that looks best at a glance.
 */
export function hard(request: Request): Move {
  const position = forgetful(positionOf(request));
  const [, ...overlooked] = swapsByPresentWorth(position);
  const legal = request.legal.filter((move) => !overlooked.includes(move));
  return search({ ...request, legal }, COMMITTEE.slice(0, 1), position).best.move;
}
