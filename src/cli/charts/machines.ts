import { tableMachine } from "../../../machines/table/machine.ts";
import { loadGame } from "../../games/load.ts";
import type { MachineId } from "../../scenarios/index.ts";
import { type Chart, chartOf } from "../../statecharts/charts/model.ts";
import type { LoadElk } from "../../statecharts/charts/placement.ts";

export const loadChart = async (id: MachineId): Promise<Chart> =>
  chartOf(id === "table" ? tableMachine : (await loadGame(id)).machine);

/** ELK on this thread. The page runs it in a worker instead. */
export const loadElk: LoadElk = async () =>
  new (await import("elkjs/lib/elk.bundled.js")).default();
