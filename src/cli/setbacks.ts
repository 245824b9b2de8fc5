import { join } from "node:path";
import type { Game } from "../../machines/match/game.ts";
import { joined } from "../../machines/words.ts";
import { logName, recordName } from "../arena/file-names.ts";
import { isLevel } from "../arena/plan.ts";
import type { BotSummary, Setback, Summary } from "../arena/summary.ts";
import { loadBots, loadGame, partsOf } from "../games/load.ts";

async function costliestMove(
  game: Game,
  { record, deal, seat }: Setback,
): Promise<Setback["costliest"]> {
  if (!partsOf(game.id).bots) return null;
  const [{ finishedDeals }, { judge }, { summaryOf }, { costParts, moveWords }] = await Promise.all(
    [
      import("../review/decisions.ts"),
      import("../review/review.ts"),
      import("../review/summary.ts"),
      import("../review/wording.ts"),
    ],
  );
  const { scale } = await loadBots(game.id);
  const own = finishedDeals(game, record)[deal - 1]!.decisions.filter((made) => made.seat === seat);
  const reviewed = await Promise.all(own.map((decision) => judge(game, decision, scale)));
  const [worst] = summaryOf(reviewed, seat).faults;
  if (!worst) return null;
  const { move, before, played, verdict } = worst;
  const best = verdict.advice.moves;
  const words = `${moveWords(game, before, played)}, which costs ${joined(costParts(verdict.cost))}. Better: ${moveWords(game, before, best)}`;
  return { move, played: played.join(" "), best: best.join(" "), words };
}

/** Has the review find the costliest move in the worst deals of the bots that are wanted. */
export async function withReviews(
  summary: Summary,
  isWanted: (bot: BotSummary) => boolean,
): Promise<Summary> {
  const game = await loadGame(summary.game);
  const bots = summary.bots.map(async (bot) => {
    if (!isWanted(bot)) return bot;
    const worst = bot.worst.map(async (setback) => ({
      ...setback,
      costliest: await costliestMove(game, setback),
    }));
    return { ...bot, worst: await Promise.all(worst) };
  });
  return { ...summary, bots: await Promise.all(bots) };
}

/** Names the files of each worst deal, in whichever folders are given. */
export const withFiles = (
  summary: Summary,
  run: string,
  { records, log }: { records?: string | undefined; log?: string | undefined },
): Summary => ({
  ...summary,
  bots: summary.bots.map((bot) => ({
    ...bot,
    worst: bot.worst.map((setback) => {
      const { set, leg, seat } = setback;
      const logFile =
        log === undefined || isLevel(bot.spec)
          ? undefined
          : join(log, logName(run, set, leg, seat, bot.name));
      return {
        ...setback,
        recordFile: records === undefined ? undefined : join(records, recordName(run, set, leg)),
        logFile,
      };
    }),
  })),
});
