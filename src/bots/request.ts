import type { Game, GameSnapshot } from "../../machines/match/game.ts";
import type { BotRequest } from "./bot.ts";

/** What the seat to move is told. */
export function requestFor(game: Game, snapshot: GameSnapshot): BotRequest {
  const { turn: seat, rules } = snapshot.context;
  return {
    game: game.id,
    seat,
    rules,
    view: game.view(snapshot, seat),
    legal: game.legalMoves(snapshot),
  };
}
