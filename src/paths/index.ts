import { GAME_IDS, type GameId, loadGame } from "../../machines/games.ts";
import { type GameHints, gameGuide } from "./game-guide.ts";
import type { Guide } from "./guide.ts";

export { type Coverage, coverageOf, type Goal, goalsOf, missedIn, type Tally } from "./coverage.ts";
export { recordOfPath } from "./game-guide.ts";
export { generatePaths, type Path, type PathStep } from "./generate.ts";
export { candidateEvents, type Guide } from "./guide.ts";
export { measurePaths } from "./measure.ts";
export { activeStates, type Microstep, microstepsOf, type Verdict } from "./microsteps.ts";
export { type Outline, outlineOf, stateId, transitionId } from "./outline.ts";

export type MachineId = GameId | "table";

export const MACHINE_IDS: readonly MachineId[] = [...GAME_IDS, "table"];

/** A game that is not listed is explored through the contract alone, on a shuffled deal. */
const HINTS: Readonly<Record<string, () => Promise<{ hints: unknown }>>> = {
  ganderpoke: () => import("./guides/ganderpoke.ts"),
  hearts: () => import("./guides/hearts.ts"),
};

export async function loadGuide(id: MachineId): Promise<Guide> {
  if (id === "table") {
    const { tableGuide } = await import("./guides/table.ts");
    return tableGuide(await Promise.all(GAME_IDS.map(loadGame)));
  }
  const [game, module] = await Promise.all([loadGame(id), HINTS[id]?.()]);
  return gameGuide(game, (module?.hints ?? {}) as GameHints);
}
