import type { Move } from "../../../../machines/match/game.ts";
import { Network } from "./network.ts";
import { forgetful, positionOf, type Request } from "./position.ts";
import { search } from "./search.ts";
import thousandths from "./weights.json" with { type: "json" };

export const COMMITTEE: readonly Network[] = thousandths.map(
  (weights) => new Network(weights.map((weight) => weight / 1000)),
);

export const expert = (request: Request): Move => search(request, COMMITTEE).best.move;

/** Searches as the expert does, but with one network and no memory of what the opponent has done. */
export const hard = (request: Request): Move =>
  search(request, COMMITTEE.slice(0, 1), forgetful(positionOf(request))).best.move;
