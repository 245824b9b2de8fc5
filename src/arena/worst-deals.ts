import { mean } from "d3-array";
import type { Game, MatchContext } from "../../machines/match/game.ts";
import { recordOf } from "../../machines/record/record.ts";
import type { WorstDeal } from "./results.ts";
import type { Leg } from "./seatings.ts";

/** How many points worse a bot did than the others did with the same cards. */
export const shortfall = (
  { bestScore }: Pick<Game, "bestScore">,
  { score, othersScore }: Pick<WorstDeal, "score" | "othersScore">,
): number => (bestScore === "lowest" ? score - othersScore : othersScore - score);

/** The deal of a set in which a bot fell furthest short, given how each leg ended. */
export function worstDealOf(
  game: Game,
  bot: number,
  legs: readonly Leg[],
  ends: readonly MatchContext[],
): WorstDeal | undefined {
  let worst: Omit<WorstDeal, "record"> | undefined;
  for (const seat of legs[0]!.seating.keys()) {
    const isHeld = (leg: number): boolean => legs[leg]!.seating[seat] === bot;
    const own = [...ends.keys()].filter(isHeld);
    const others = ends.filter((_end, leg) => !isHeld(leg));
    const othersScores: (number | undefined)[] = [];
    for (const leg of own) {
      for (const [deal, row] of ends[leg]!.scores.entries()) {
        const othersScore = (othersScores[deal] ??= mean(
          others,
          ({ scores }) => scores[deal]?.[seat],
        ));
        if (othersScore === undefined) continue;
        const found = { leg, deal: deal + 1, seat, score: row[seat]!, othersScore };
        if (shortfall(game, found) > (worst ? shortfall(game, worst) : 0)) worst = found;
      }
    }
  }
  return worst && { ...worst, record: recordOf(game, ends[worst.leg]!) };
}
