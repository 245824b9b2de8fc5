import { GAME_IDS, type GameId, loadGame, partsOf } from "../games/load.ts";
import type { Guide } from "../statecharts/paths/guide.ts";
import { type GameHints, gameGuide } from "./game-guide.ts";

export {
  type Coverage,
  coverageOf,
  type Goal,
  goalsOf,
  missedIn,
  type Reach,
} from "../statecharts/paths/coverage.ts";
export { recordOfPath } from "./game-guide.ts";
export { generatePaths, type Path, type PathStep } from "../statecharts/paths/generate.ts";
export { candidateEvents, type Guide } from "../statecharts/paths/guide.ts";
export { measurePaths } from "../statecharts/paths/measure.ts";
export {
  activeStates,
  type Microstep,
  microstepsOf,
  type GuardAnswer,
} from "../statecharts/outline/microsteps.ts";
export { type Outline, outlineOf, stateId, transitionId } from "../statecharts/outline/outline.ts";

export type MachineId = GameId | "table";

export const MACHINE_IDS: readonly MachineId[] = [...GAME_IDS, "table"];

export async function loadGuide(id: MachineId): Promise<Guide> {
  if (id === "table") {
    const { tableGuide } = await import("./table-guide.ts");
    return tableGuide(await Promise.all(GAME_IDS.map(loadGame)));
  }
  const [game, module] = await Promise.all([loadGame(id), partsOf(id).pathHints?.()]);
  return gameGuide(game, (module?.hints ?? {}) as GameHints);
}
