import type { ReactNode } from "react";
import type { Game } from "../../machines/match/game.ts";
import type { Decision } from "./decisions.ts";
import { isFault, type Verdict } from "./verdict.ts";
import { GRADE_WORDS, moveWords } from "./wording.ts";

interface CommentProps {
  readonly game: Game;
  readonly decision: Decision;
  readonly verdict: Verdict | undefined;
}

/** What was played, set against what the expert would have played. */
export function Comment({ game, decision: { before, move }, verdict }: CommentProps): ReactNode {
  return (
    <>
      <h2>
        {moveWords(game, before, move)}{" "}
        {verdict && (
          <span className="badge" data-grade={verdict.grade}>
            {GRADE_WORDS[verdict.grade]}
            {isFault(verdict.grade) && `, costs ${verdict.loss.toFixed(1)}`}
          </span>
        )}
      </h2>
      <p>
        {verdict && verdict.grade !== "same" && (
          <b>
            {isFault(verdict.grade) ? "Better" : "The expert"}:{" "}
            {moveWords(game, before, verdict.expertMove)}.{" "}
          </b>
        )}
        {verdict?.reason ?? "Not judged yet."}
      </p>
    </>
  );
}
