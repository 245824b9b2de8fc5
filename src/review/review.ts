import type { Game } from "../../machines/match/game.ts";
import { type GameRecord, RecordError } from "../../machines/record/record.ts";
import { appraisalOf, loadExpert } from "../bots/advice.ts";
import type { Scale } from "../bots/bot.ts";
import { requestFor } from "../bots/request.ts";
import { type Decision, finishedDeals } from "./decisions.ts";
import type { Reviewed } from "./summary.ts";
import { verdictOn } from "./verdict.ts";

/** Judges a decision from its own seat's view. The page has its worker do the appraising. */
export async function judge(
  game: Game,
  decision: Decision,
  scale: Scale,
  appraise = appraisalOf,
): Promise<Reviewed> {
  const appraisal = await appraise(requestFor(game, decision.before), decision.played);
  return { ...decision, verdict: appraisal && verdictOn(decision.played, appraisal, scale) };
}

/** Judges each decision of a record's finished deals, or of the one numbered `deal`. */
export async function reviewOf(game: Game, record: GameRecord, deal?: number): Promise<Reviewed[]> {
  const { scale } = await loadExpert(game.id);
  const finished = finishedDeals(game, record);
  if (deal !== undefined && deal > finished.length) {
    const problem = deal > record.deals.length ? "is not in the record" : "is not finished";
    throw new RecordError(`This ${game.dealNoun} ${problem}`, deal);
  }
  const deals = deal === undefined ? finished : [finished[deal - 1]!];
  return Promise.all(
    deals.flatMap(({ decisions }) => decisions.map((decision) => judge(game, decision, scale))),
  );
}
