import { deviation, mean } from "d3-array";
import type { Move } from "../../../../machines/match/game.ts";
import type { Advice } from "../../../bots/bot.ts";
import { Network } from "./network.ts";
import type { Request } from "./position.ts";
import { reasonFor } from "./reasons.ts";
import { expected, type Option, search } from "./search.ts";
import { marginOf } from "./utility.ts";
import thousandths from "./weights.json" with { type: "json" };

const COMMITTEE = thousandths.map((weights) => new Network(weights.map((weight) => weight / 1000)));

export const expert = (request: Request): Move => search(request, COMMITTEE).best.move;

/** The margin that each network expects from a move. */
const opinionsOf = (option: Option): number[] =>
  COMMITTEE.map((_network, member) =>
    expected(option, ({ filling, squareValue }) => marginOf(filling.chances[member]!, squareValue)),
  );

export function advise(request: Request): Advice {
  const found = search(request, COMMITTEE);
  const chosen = opinionsOf(found.best);
  const appraisals = found.options.map((option) => {
    const opinions = opinionsOf(option);
    const differences = opinions.map((opinion, member) => opinion - chosen[member]!);
    // The search samples nothing, so its noise is how far the networks disagree.
    return {
      move: option.move,
      value: mean(opinions)!,
      noise: deviation(differences)! / Math.sqrt(differences.length),
    };
  });
  return { move: found.best.move, reason: reasonFor(found), appraisals };
}
