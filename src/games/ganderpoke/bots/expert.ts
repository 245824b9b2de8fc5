import type { Move } from "../../../../machines/match/game.ts";
import { Network } from "./network.ts";
import type { Request } from "./position.ts";
import { search } from "./search.ts";
import thousandths from "./weights.json" with { type: "json" };

export const COMMITTEE: readonly Network[] = thousandths.map(
  (weights) => new Network(weights.map((weight) => weight / 1000)),
);

export const expert = (request: Request): Move => search(request, COMMITTEE).best.move;
