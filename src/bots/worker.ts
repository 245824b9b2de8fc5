import { expose } from "comlink";
import { freshSeed, randomFrom } from "../../machines/cards/random.ts";
import type { Move } from "../../machines/match/game.ts";
import { loadBots } from "../games/load.ts";
import { type Advice, ADVICE_SEED, type BotRequest, type Level, type Scale } from "./bot.ts";
import { loadBot } from "./index.ts";

const random = randomFrom(freshSeed());

const thinker = {
  move: async (level: Level, request: BotRequest): Promise<Move> =>
    (await loadBot(request.game, level))(request, random),
  advise: async (request: BotRequest): Promise<Advice> =>
    (await loadBots(request.game)).advise(request, randomFrom(ADVICE_SEED)),
  scale: async (game: string): Promise<Scale> => (await loadBots(game)).scale,
};

export type Thinker = typeof thinker;

expose(thinker);
