import { deviation, mean } from "d3-array";
import type { Move } from "../../../../machines/match/game.ts";
import { type Advice, type Appraisal, byMeasure, type Prospects } from "../../../bots/bot.ts";
import { COMMITTEE } from "./committee.ts";
import type { Request } from "./position.ts";
import { reasonsFor } from "./reasons/find.ts";
import { explain } from "./reasons/wording.ts";
import { type Candidate, consensus, expected, type Search, search } from "./search.ts";
import { marginOf, matchChanceFor } from "./utility.ts";
import { winChance } from "./win-chance.ts";

function adviceFrom(request: Request, { best }: Search): Advice {
  const highChance = expected(best, ({ filling }) => consensus(filling).high);
  const intent = { isFavourite: highChance > 0.5, discard: best.ends[0]!.filling.card };
  const reasons = reasonsFor(request, best.move, intent).slice(0, 1);
  return { moves: [best.move], reasons, explanation: explain(reasons[0], highChance) };
}

export const advise = (request: Request): Advice => adviceFrom(request, search(request, COMMITTEE));

/** What each network expects of a move. */
function opinionsOf(candidate: Candidate, request: Request): Prospects[] {
  const matchChance = matchChanceFor(request);
  return COMMITTEE.map((_network, member) => ({
    points: expected(candidate, ({ filling, squareValue }) =>
      marginOf(filling.chances[member]!, squareValue),
    ),
    chance: expected(candidate, ({ filling, squareValue }) => {
      const chances = filling.chances[member]!;
      // Once the round is over, a half stands for a tie and not for an even chance.
      return filling.faceDown === 0
        ? winChance(request, filling, marginOf(chances, squareValue))
        : matchChance(filling, chances, squareValue);
    }),
  }));
}

export function appraise(request: Request, moves: readonly Move[]): Appraisal | null {
  const found = search(request, COMMITTEE);
  const made = found.candidates.find(({ move }) => move === moves[0]);
  if (!made) return null;
  const [advised, played] = [opinionsOf(found.best, request), opinionsOf(made, request)];
  return {
    advice: adviceFrom(request, found),
    advised: byMeasure((measure) => mean(advised, (opinion) => opinion[measure])!),
    played: byMeasure((measure) => mean(played, (opinion) => opinion[measure])!),
    // The search samples nothing, so its noise is how far the networks disagree.
    noise: byMeasure(
      (measure) =>
        deviation(advised, (opinion, member) => opinion[measure] - played[member]![measure])! /
        Math.sqrt(COMMITTEE.length),
    ),
  };
}
