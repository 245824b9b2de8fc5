import { mean, sum, variance } from "d3-array";
import type { Move } from "../../../../machines/match/game.ts";
import { type Advice, type Appraisal, byMeasure, type Prospects } from "../../../bots/bot.ts";
import { COMMITTEE } from "./committee.ts";
import { deepSearch } from "./endgame.ts";
import type { Request } from "./position.ts";
import { reasonsFor } from "./reasons/find.ts";
import { explain } from "./reasons/wording.ts";
import { type Candidate, consensus, expected, type Search, type TurnEnd } from "./search.ts";
import { marginOf, matchChanceFor } from "./utility.ts";
import { sobered, winChance } from "./win-chance.ts";
import { SAMPLES } from "./worlds.ts";

function adviceFrom(request: Request, { best }: Search): Advice {
  const highChance = expected(best, ({ filling }) => consensus(filling).high);
  const intent = { isFavourite: highChance > 0.5, discard: best.ends[0]!.filling.card };
  const reasons = reasonsFor(request, best.move, intent).slice(0, 1);
  return { moves: [best.move], reasons, explanation: explain(reasons[0], highChance) };
}

export const advise = (request: Request): Advice =>
  adviceFrom(request, deepSearch(request, COMMITTEE));

export function appraise(request: Request, moves: readonly Move[]): Appraisal | null {
  const found = deepSearch(request, COMMITTEE, moves[0]);
  const { best, candidates, isSampled } = found;
  const made = candidates.find(({ move }) => move === moves[0]);
  if (!made) return null;

  const matchChance = matchChanceFor(request);
  function prospectsOf({ filling, squareValue }: TurnEnd, opinion = consensus(filling)): Prospects {
    const chances =
      filling.features && !isSampled ? { ...opinion, high: sobered(opinion.high) } : opinion;
    const points = marginOf(chances, squareValue);
    // Once the round is over, a half stands for a tie and not for an even chance.
    return filling.faceDown === 0
      ? { points, chance: winChance(request, filling, points) }
      : { points, chance: matchChance(filling, chances, squareValue) };
  }
  /** What each network expects of a move. */
  const opinionsOf = (candidate: Candidate, measure: keyof Prospects): number[] =>
    COMMITTEE.map((_network, member) =>
      expected(candidate, (end) => prospectsOf(end, end.filling.chances[member])[measure]),
    );

  /** The networks' disagreement, and the luck of any sample of worlds. */
  function noiseOf(measure: keyof Prospects): number {
    const played = opinionsOf(made!, measure);
    const gaps = opinionsOf(best, measure).map((opinion, member) => opinion - played[member]!);
    const luck = sum(isSampled ? best.ends : [], (end, world) => {
      const gap = prospectsOf(end)[measure] - prospectsOf(made!.ends[world]!)[measure];
      return end.probability * (gap - mean(gaps)!) ** 2;
    });
    return Math.sqrt(variance(gaps)! / COMMITTEE.length + luck / SAMPLES);
  }

  return {
    advice: adviceFrom(request, found),
    advised: byMeasure((measure) => mean(opinionsOf(best, measure))!),
    played: byMeasure((measure) => mean(opinionsOf(made, measure))!),
    noise: byMeasure(noiseOf),
  };
}
