import { pickOne, type Random } from "../../machines/cards/random.ts";
import type { Move } from "../../machines/match/game.ts";
import { loadBots } from "../games/load.ts";
import { type BotRequest, type Level, LEVELS } from "./bot.ts";

export type Bot = (request: BotRequest, random: Random) => Move;

/**
 * A built-in bot, which always answers from `legal`. A game's bots know its usual rules, and an
 * edited chart can forbid their choice or lead where they are lost. The level below then chooses.
 */
export async function loadBot(game: string, level: Level): Promise<Bot> {
  if (level === "random") return ({ legal }, random) => pickOne(legal, random);
  const bots = await loadBots(game);
  const levelBelow = await loadBot(game, LEVELS[LEVELS.indexOf(level) - 1]!);
  return (request, random) => {
    try {
      const move = bots[level](request, random);
      if (request.legal.includes(move)) return move;
    } catch {
      // The position cannot arise under the rules that this bot knows.
    }
    return levelBelow(request, random);
  };
}
