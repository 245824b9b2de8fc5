import { expose } from "comlink";
import { freshSeed, randomFrom } from "../../machines/cards/random.ts";
import type { Move } from "../../machines/match/game.ts";
import { loadBots } from "../games/load.ts";
import { adviceFor, appraisalOf } from "./advice.ts";
import type { BotRequest, Level, Scale } from "./bot.ts";
import { loadBot } from "./index.ts";

const random = randomFrom(freshSeed());

const thinker = {
  move: async (level: Level, request: BotRequest): Promise<Move> =>
    (await loadBot(request.game, level))(request, random),
  advise: adviceFor,
  appraise: appraisalOf,
  scale: async (game: string): Promise<Scale> => (await loadBots(game)).scale,
};

export type Thinker = typeof thinker;

expose(thinker);
