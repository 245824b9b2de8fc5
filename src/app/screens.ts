import type { GuidedRound } from "../../machines/guide/lessons.ts";
import { loadGame } from "../games/load.ts";
import type { GameUi } from "../ui/board.ts";
import { plainUi } from "../ui/plain/index.tsx";

const SCREENS = import.meta.glob<{ ui: Partial<GameUi> }>("../games/*/screen/index.ts");
const GUIDED_ROUNDS = import.meta.glob<{ round: GuidedRound }>("../games/*/screen/guided-round.ts");

export async function loadUi(id: string): Promise<GameUi> {
  const [game, screen] = await Promise.all([
    loadGame(id),
    SCREENS[`../games/${id}/screen/index.ts`]?.(),
  ]);
  return { ...plainUi(game), ...screen?.ui };
}

const guidedRoundFile = (id: string): string => `../games/${id}/screen/guided-round.ts`;

export const hasGuidedRound = (id: string): boolean => guidedRoundFile(id) in GUIDED_ROUNDS;

export async function loadGuidedRound(id: string): Promise<GuidedRound> {
  if (!hasGuidedRound(id)) throw new Error("This game has no guided round");
  return (await GUIDED_ROUNDS[guidedRoundFile(id)]!()).round;
}
