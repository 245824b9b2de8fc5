import { loadGame } from "../games/load.ts";
import type { GameUi } from "../ui/board.ts";
import { plainUi } from "../ui/plain/index.tsx";

const SCREENS = import.meta.glob<{ ui: Partial<GameUi> }>("../games/*/screen/index.ts");

export async function loadUi(id: string): Promise<GameUi> {
  const [game, screen] = await Promise.all([
    loadGame(id),
    SCREENS[`../games/${id}/screen/index.ts`]?.(),
  ]);
  return { ...plainUi(game), ...screen?.ui };
}
