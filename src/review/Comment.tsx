import type { ReactNode } from "react";
import type { Game, Move } from "../../machines/match/game.ts";
import type { Prospects, Scale } from "../bots/bot.ts";
import type { Decision } from "./decisions.ts";
import { isFault, type Verdict } from "./verdict.ts";
import {
  chanceWords,
  costParts,
  GRADE_WORDS,
  MEASURE_WORDS,
  moveWords,
  pointsWords,
} from "./wording.ts";

interface CommentProps {
  readonly game: Game;
  readonly decision: Decision;
  readonly verdict: Verdict | null | undefined;
  readonly scale: Scale | null;
}

/** What was played, set against what the expert would have played, on both measures. */
export function Comment({ game, decision, verdict, scale }: CommentProps): ReactNode {
  const { before, played } = decision;
  if (!verdict || !scale) {
    return (
      <>
        <h2>{moveWords(game, before, played)}</h2>
        <p>
          {verdict === null
            ? "The expert does not know these rules well enough to judge it."
            : "Not judged yet."}
        </p>
      </>
    );
  }
  const { grade, advice } = verdict;
  const row = (
    whose: string,
    label: string,
    moves: readonly Move[],
    { points, chance }: Prospects,
  ): ReactNode => (
    <tr data-whose={whose}>
      <th scope="row">
        {label}
        {moveWords(game, before, moves)}
      </th>
      <td>{pointsWords(points, scale)}</td>
      <td>{chanceWords(chance)}</td>
    </tr>
  );
  return (
    <>
      <table>
        <thead>
          <tr>
            <th scope="col">
              <span className="badge" data-grade={grade}>
                {GRADE_WORDS[grade]}
              </span>{" "}
              {isFault(grade) && <small>costs {costParts(verdict.cost).join(", ")}</small>}
            </th>
            <th scope="col" className="eyebrow" title={`Expected in this ${game.dealNoun}`}>
              {MEASURE_WORDS[scale.measure]}
            </th>
            <th scope="col" className="eyebrow" title="The chance of winning the match">
              To win
            </th>
          </tr>
        </thead>
        <tbody>
          {row(grade === "same" ? "expert" : "player", "", played, verdict.played)}
          {grade !== "same" &&
            row("expert", isFault(grade) ? "Better: " : "Expert: ", advice.moves, verdict.advised)}
        </tbody>
      </table>
      <p>{advice.explanation}</p>
    </>
  );
}
