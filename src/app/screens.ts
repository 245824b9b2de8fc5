import { loadGame } from "../games/load.ts";
import type { GameUi } from "../ui/board.ts";

const SCREENS = import.meta.glob<{ ui: GameUi }>("../games/*/screen/index.ts");

export async function loadUi(id: string): Promise<GameUi> {
  const [, screen] = await Promise.all([
    loadGame(id),
    SCREENS[`../games/${id}/screen/index.ts`]?.(),
  ]);
  return screen!.ui;
}
