import { pickOne, type Random } from "../../machines/cards/random.ts";
import type { Move } from "../../machines/match/game.ts";
import { levelsOf, loadBots, loadGame, loadImagine } from "../games/load.ts";
import type { BotRequest, Level } from "./bot.ts";
import { generalMove } from "./general.ts";

export type Bot = (request: BotRequest, random: Random) => Move;

async function loadLevel(id: string, level: Exclude<Level, "random">): Promise<Bot> {
  if (level !== "general") {
    const bots = await loadBots(id);
    return (request, random) => bots[level](request, random);
  }
  const [game, imagine] = await Promise.all([loadGame(id), loadImagine(id)]);
  return (request, random) => generalMove(game, imagine, request, random);
}

/**
 * A built-in bot, which always answers from `legal`. A game's bots know its usual rules, and an
 * edited chart can forbid their choice or lead where they are lost. The level below then chooses.
 */
export async function loadBot(id: string, level: Level): Promise<Bot> {
  if (level === "random") return ({ legal }, random) => pickOne(legal, random);
  const bot = await loadLevel(id, level);
  const levels = levelsOf({ id });
  const levelBelow = await loadBot(id, levels[levels.indexOf(level) - 1]!);
  return (request, random) => {
    try {
      const move = bot(request, random);
      if (request.legal.includes(move)) return move;
    } catch {
      // The position cannot arise under the rules that this bot knows.
    }
    return levelBelow(request, random);
  };
}
