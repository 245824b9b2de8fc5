import { pickOne, type Random } from "../../machines/cards/random.ts";
import type { Game, GameSnapshot, Move } from "../../machines/match/game.ts";
import type { Level } from "../bots/bot.ts";
import { loadBot } from "../bots/index.ts";
import { requestFor } from "../bots/request.ts";

export interface Answer {
  readonly move: Move;
  /** The time taken, or null where it included starting up. */
  readonly ms: number | null;
}

/** Answers with a legal move, or throws a `Fault`. */
export type Player = (snapshot: GameSnapshot, random: Random) => Answer | Promise<Answer>;

export const randomMove = (game: Game, snapshot: GameSnapshot, random: Random): Move =>
  pickOne(game.legalMoves(snapshot), random);

export async function builtInPlayer(game: Game, level: Level): Promise<Player> {
  const bot = await loadBot(game.id, level);
  return (snapshot, random) => {
    const began = performance.now();
    // A view would cost a random player more than all the rest of its move.
    const move =
      level === "random"
        ? randomMove(game, snapshot, random)
        : bot(requestFor(game, snapshot), random);
    return { move, ms: performance.now() - began };
  };
}
