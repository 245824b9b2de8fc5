import { pickOne, type Random } from "../../machines/cards/random.ts";
import type { Game, GameSnapshot, Move } from "../../machines/match/game.ts";
import type { Level } from "../bots/bot.ts";
import { loadBot } from "../bots/index.ts";
import { requestFor } from "../bots/request.ts";

export interface Answer {
  readonly move: Move;
  /** How many moves were legal. With none, `move` means nothing and the game cannot go on. */
  readonly choices: number;
  /** The time taken, or null where it included starting up. */
  readonly ms: number | null;
}

/** Answers with a legal move, or throws a `BotFault`. */
export type Player = (snapshot: GameSnapshot, random: Random) => Answer | Promise<Answer>;

/** An edited chart may leave no move legal, which is no fault of the player. */
export const NO_MOVE: Answer = { move: "", choices: 0, ms: null };

export function randomAnswer(game: Game, snapshot: GameSnapshot, random: Random): Answer {
  const began = performance.now();
  const legal = game.legalMoves(snapshot);
  if (legal.length === 0) return NO_MOVE;
  return { move: pickOne(legal, random), choices: legal.length, ms: performance.now() - began };
}

export async function builtInPlayer(game: Game, level: Level): Promise<Player> {
  // A view would cost a random player more than all the rest of its move.
  if (level === "random") return (snapshot, random) => randomAnswer(game, snapshot, random);
  const bot = await loadBot(game.id, level);
  return (snapshot, random) => {
    const began = performance.now();
    const request = requestFor(game, snapshot);
    const choices = request.legal.length;
    if (choices === 0) return NO_MOVE;
    return { move: bot(request, random), choices, ms: performance.now() - began };
  };
}
