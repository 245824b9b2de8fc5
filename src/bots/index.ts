import { pickOne, type Random } from "../../machines/cards/random.ts";
import type { Move } from "../../machines/game.ts";
import type { GameId } from "../../machines/games.ts";
import type { BotRequest, GameBots, Level } from "./bot.ts";

const LOADERS: Readonly<Record<GameId, () => Promise<{ bots: GameBots }>>> = {
  ganderpoke: () => import("./ganderpoke/index.ts"),
  hearts: () => import("./hearts/index.ts"),
};

export const loadBots = async (game: string): Promise<GameBots> =>
  (await LOADERS[game as GameId]()).bots;

export type Bot = (request: BotRequest, random: Random) => Move;

export async function loadBot(game: string, level: Level): Promise<Bot> {
  if (level === "random") return ({ legal }, random) => pickOne(legal, random);
  const bots = await loadBots(game);
  return (request, random) => bots[level](request, random);
}
