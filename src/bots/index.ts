import { pickOne, type Random } from "../../machines/cards/random.ts";
import type { Move } from "../../machines/match/game.ts";
import { loadBots } from "../games/load.ts";
import type { BotRequest, Level } from "./bot.ts";

export type Bot = (request: BotRequest, random: Random) => Move;

export async function loadBot(game: string, level: Level): Promise<Bot> {
  if (level === "random") return ({ legal }, random) => pickOne(legal, random);
  const bots = await loadBots(game);
  return (request, random) => bots[level](request, random);
}
