import type { Game } from "../../machines/match/game.ts";
import { counted, joined } from "../../machines/words.ts";
import type { Prospects, Scale } from "../bots/bot.ts";
import { loadBots } from "../games/load.ts";
import { reviewOf } from "../review/review.ts";
import { type Marked, type Reviewed, summaryOf, WORST_SHOWN } from "../review/summary.ts";
import { asScored, isFault } from "../review/verdict.ts";
import {
  chanceWords,
  costParts,
  faultWords,
  GRADE_WORDS,
  MEASURE_WORDS,
  moveWords,
  placeWords,
  pointsWords,
} from "../review/wording.ts";
import { forEachRecord } from "./record-files.ts";
import { print, printJson } from "./terminal.ts";

const rounded = ({ points, chance }: Prospects): Prospects => ({
  points: Number(points.toFixed(2)),
  chance: Number(chance.toFixed(4)),
});

function decisionJson({ deal, move, seat, played, verdict }: Reviewed, scale: Scale): object {
  const made = { deal, move, seat, played: played.join(" ") };
  if (!verdict) return { ...made, best: null, mark: null };
  const scored = ({ points, chance }: Prospects): Prospects =>
    rounded({ points: asScored(points, scale), chance });
  return {
    ...made,
    best: (verdict.grade === "same" ? played : verdict.advice.moves).join(" "),
    mark: isFault(verdict.grade) ? verdict.grade : null,
    cost: rounded(verdict.cost),
    expected: { played: scored(verdict.played), best: scored(verdict.advised) },
    reason: verdict.advice.explanation,
  };
}

function playerJson(reviewed: readonly Reviewed[], name: string, seat: number): object {
  const { judged, cost, faults } = summaryOf(reviewed, seat);
  const worst = faults.slice(0, WORST_SHOWN).map(({ deal, move }) => ({ deal, move }));
  return { name, judged, cost: rounded(cost), worst };
}

function faultLines(game: Game, scale: Scale, fault: Marked): string[] {
  const { before, played, verdict } = fault;
  const prospects = ({ points, chance }: Prospects): string =>
    `expected ${MEASURE_WORDS[scale.measure]} ${pointsWords(points, scale)}, chance to win ${chanceWords(chance)}`;
  return [
    `  ${placeWords(game, fault)}. ${GRADE_WORDS[verdict.grade]}, costs ${joined(costParts(verdict.cost))}.`,
    `    Chosen: ${moveWords(game, before, played)} (${prospects(verdict.played)})`,
    `    Better: ${moveWords(game, before, verdict.advice.moves)} (${prospects(verdict.advised)})`,
    `    ${verdict.advice.explanation}`,
  ];
}

function report(
  game: Game,
  scale: Scale,
  players: readonly string[],
  reviewed: readonly Reviewed[],
): string[] {
  if (reviewed.length === 0) return [`A ${game.dealNoun} can be reviewed once it is finished.`];
  const summaries = players.map((_name, seat) => summaryOf(reviewed, seat));
  const unjudged = reviewed.filter(({ verdict }) => !verdict).length;
  return [
    ...summaries.map((summary, seat) => {
      const cost = summary.faults.length > 0 ? `, costing ${joined(costParts(summary.cost))}` : "";
      return `${players[seat]}: ${counted(summary.judged, "decision")}, ${faultWords(summary)}${cost}.`;
    }),
    ...(unjudged > 0 ? [`The expert could not judge ${counted(unjudged, "decision")}.`] : []),
    ...summaries.flatMap(({ faults }, seat) =>
      faults.length === 0
        ? []
        : [
            "",
            `${players[seat]}, worst first`,
            ...faults.flatMap((fault) => faultLines(game, scale, fault)),
          ],
    ),
  ];
}

export const reviewFiles = (
  files: readonly string[],
  options: { deal?: number; json?: boolean },
): Promise<void> =>
  forEachRecord(files, options, async (file, game, record) => {
    const { players } = record;
    const reviewed = await reviewOf(game, record, options.deal);
    const { scale } = await loadBots(game.id);
    if (options.json) {
      printJson({
        file,
        decisions: reviewed.map((decision) => decisionJson(decision, scale)),
        players: players.map((name, seat) => playerJson(reviewed, name, seat)),
      });
    } else print(`${file}: ${game.title}`, ...report(game, scale, players, reviewed), "");
  });
