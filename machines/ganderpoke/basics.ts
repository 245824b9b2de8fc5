import type { GameBasics } from "../match/game.ts";
import { EMPTY_ROUND, type GanderpokeContext } from "./context.ts";
import { MOVE_KINDS } from "./events.ts";
import { type GanderpokeRules, rulesSchema, SEATS } from "./rules/options.ts";
import { PACK } from "./rules/square.ts";

export const BASICS: GameBasics<GanderpokeContext, GanderpokeRules> = {
  seats: SEATS,
  bestScore: "highest",
  rulesSchema,
  pack: PACK,
  emptyDeal: EMPTY_ROUND,
  moveKinds: MOVE_KINDS,
};
