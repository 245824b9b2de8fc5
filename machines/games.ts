import type { Game } from "./game.ts";

/** Each loads on demand, so that a player downloads only the game being played. */
const LOADERS = {
  ganderpoke: () => import("./ganderpoke/game.ts"),
  hearts: () => import("./hearts/game.ts"),
} satisfies Record<string, () => Promise<{ game: Game }>>;

export type GameId = keyof typeof LOADERS;

export const GAME_IDS = Object.keys(LOADERS) as GameId[];

export const loadGame = async (id: GameId): Promise<Game> => (await LOADERS[id]()).game;
