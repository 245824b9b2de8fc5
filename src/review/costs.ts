import type { GameRecord } from "../../machines/record/record.ts";
import { askWorker } from "../bots/worker-client.ts";
import { loadGame } from "../games/load.ts";
import { type Costs, keepCosts } from "../saves/costs.ts";
import { type Decision, finishedDeals } from "./decisions.ts";
import { type Reviewed, summaryOf } from "./summary.ts";
import { judgeInWorker } from "./use-review.ts";

export const madeByPeople = (decisions: readonly Decision[], { bots }: GameRecord): Decision[] =>
  decisions.filter(({ seat }) => !bots?.[seat]);

/** What each person's faults cost. */
export const costsOf = (reviewed: readonly Reviewed[], { players, bots }: GameRecord): Costs =>
  players.map((_name, seat) => {
    const { judged, cost } = summaryOf(reviewed, seat);
    return bots?.[seat] ? null : { judged, points: cost.points };
  });

/** Reviews the people's moves in a saved game, one at a time in the worker, and keeps the figures. */
export async function reviewForCosts(
  id: string,
  record: GameRecord,
  signal: AbortSignal,
): Promise<void> {
  const game = await loadGame(record.game);
  const scale = await askWorker((thinker) => thinker.scale(game.id));
  const deals = finishedDeals(game, record);
  const reviewed = [];
  for (const decision of deals.flatMap(({ decisions }) => madeByPeople(decisions, record))) {
    if (signal.aborted) return;
    reviewed.push({ ...decision, verdict: await judgeInWorker(game, decision, scale) });
  }
  keepCosts(id, deals.length, costsOf(reviewed, record));
}
