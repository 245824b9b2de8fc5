import { nameOf } from "../../../../machines/cards/card.ts";
import type { Move } from "../../../../machines/match/game.ts";
import { COMMITTEE } from "./committee.ts";
import { deepSearch } from "./endgame.ts";
import { forgetful, positionOf, type Request } from "./position.ts";
import { search } from "./search.ts";
import { leastUseful } from "./simple.ts";

export const expert = (request: Request): Move => deepSearch(request, COMMITTEE).best.move;

/** With more cards than this face down, `hard` keeps its best eight and plans nothing. */
const PLANS_FROM = 8;

/** Starts planning late, with one network, no memory of the opponent's turns and nothing played out. */
export function hard(request: Request): Move {
  const position = forgetful(positionOf(request));
  if (position.gap?.take === "faceDown" && position.faceDown.length > PLANS_FROM)
    return nameOf(leastUseful(position));
  return search(request, COMMITTEE.slice(0, 1), position).best.move;
}
