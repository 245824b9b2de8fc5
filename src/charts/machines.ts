import { loadGame } from "../../machines/games.ts";
import { tableMachine } from "../../machines/table/machine.ts";
import type { MachineId } from "../paths/index.ts";
import { type Chart, chartOf } from "./model.ts";
import type { LoadElk } from "./placement.ts";

export const loadChart = async (id: MachineId): Promise<Chart> =>
  chartOf(id === "table" ? tableMachine : (await loadGame(id)).machine);

/** ELK on this thread. The page runs it in a worker instead. */
export const loadElk: LoadElk = async () =>
  new (await import("elkjs/lib/elk.bundled.js")).default();
