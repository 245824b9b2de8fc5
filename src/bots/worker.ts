import { expose } from "comlink";
import { freshSeed, randomFrom } from "../../machines/cards/random.ts";
import type { Move } from "../../machines/game.ts";
import type { Advice, BotRequest, Level } from "./bot.ts";
import { loadBot, loadBots } from "./index.ts";

const random = randomFrom(freshSeed());

const thinker = {
  move: async (level: Level, request: BotRequest): Promise<Move> =>
    (await loadBot(request.game, level))(request, random),
  advise: async (request: BotRequest): Promise<Advice> =>
    (await loadBots(request.game)).advise(request, random),
};

export type Thinker = typeof thinker;

expose(thinker);
