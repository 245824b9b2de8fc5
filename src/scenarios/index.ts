import type { Game } from "../../machines/match/game.ts";
import { GAME_IDS, type GameId, loadGame, partsOf } from "../games/load.ts";
import type { AnyHints } from "../statecharts/paths/hints.ts";
import { type GameHints, hintsFor } from "./game-hints.ts";

export type MachineId = GameId | "table";

export const MACHINE_IDS: readonly MachineId[] = [...GAME_IDS, "table"];

/** What a game's `path-hints.ts` exports, if it has one. */
export const loadOwnHints = async ({ id }: Game): Promise<GameHints> =>
  ((await partsOf(id).pathHints?.())?.hints ?? {}) as GameHints;

export async function loadHints(id: MachineId): Promise<AnyHints> {
  if (id === "table") {
    const { tableHints } = await import("./table-hints.ts");
    return tableHints(await Promise.all(GAME_IDS.map(loadGame)));
  }
  const game = await loadGame(id);
  return hintsFor(game, await loadOwnHints(game));
}
