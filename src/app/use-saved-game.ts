import { useEffect, useState } from "react";
import { showablePart } from "../../machines/record/moments.ts";
import type { GameRecord } from "../../machines/record/record.ts";
import { loadSave } from "../saves/parse.ts";
import type { GameUi } from "../ui/board.ts";
import { loadUi } from "./screens.ts";

export interface SavedGame {
  readonly ui: GameUi;
  /** Without a deal that still has secrets, and null if that was the only one. */
  readonly record: GameRecord | null;
}

async function load(id: string): Promise<SavedGame> {
  const { record } = loadSave(id);
  const ui = await loadUi(record.game);
  return { ui, record: showablePart(ui.game, record) };
}

/** A saved game for looking back over: null while it loads, and an error if it cannot. */
export function useSavedGame(id: string): SavedGame | Error | null {
  const [loaded, setLoaded] = useState<SavedGame | Error | null>(null);
  useEffect(() => void load(id).then(setLoaded, setLoaded), [id]);
  return loaded;
}
