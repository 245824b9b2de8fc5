import { STANDARD_PACK } from "../cards/card.ts";
import type { GameBasics } from "../match/game.ts";
import { EMPTY_HAND, type HeartsContext } from "./context.ts";
import { MOVE_KINDS } from "./events.ts";
import { type HeartsRules, rulesSchema, SEATS } from "./rules/options.ts";

export const BASICS: GameBasics<HeartsContext, HeartsRules> = {
  seats: SEATS,
  bestScore: "lowest",
  rulesSchema,
  pack: STANDARD_PACK,
  emptyDeal: EMPTY_HAND,
  moveKinds: MOVE_KINDS,
};
