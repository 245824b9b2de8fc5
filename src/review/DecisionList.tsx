import { type ReactNode, useEffect, useRef } from "react";
import type { Game } from "../../machines/match/game.ts";
import { moveFocus } from "../ui/focus.ts";
import type { Decision } from "./decisions.ts";
import { Cost, Sign } from "./Marks.tsx";
import type { VerdictOn } from "./use-review.ts";
import { isFault } from "./verdict.ts";
import { GRADE_WORDS, moveWords } from "./wording.ts";

interface DecisionListProps {
  readonly game: Game;
  readonly decisions: readonly Decision[];
  readonly verdictOn: VerdictOn;
  readonly at: number;
  readonly onSeek: (index: number) => void;
}

export function DecisionList({
  game,
  decisions,
  verdictOn,
  at,
  onSeek,
}: DecisionListProps): ReactNode {
  const list = useRef<HTMLDivElement>(null);
  // Only the list scrolls: `scrollIntoView` would drag a phone's page away from the table.
  useEffect(() => {
    const { children, clientHeight } = list.current!;
    const row = children[Math.min(at, children.length - 1)] as HTMLElement | undefined;
    if (row && !list.current!.matches(":hover"))
      list.current!.scrollTop = row.offsetTop - clientHeight / 2;
  }, [at]);

  return (
    <div
      ref={list}
      className="decisions"
      role="toolbar"
      aria-label="Decisions"
      aria-orientation="vertical"
      tabIndex={-1}
      onKeyDown={(event) => moveFocus(event, 1)}
    >
      {decisions.map((decision, index) => {
        const verdict = verdictOn(decision);
        return (
          <button
            type="button"
            key={index}
            aria-current={index === at}
            tabIndex={index === Math.min(at, decisions.length - 1) ? 0 : -1}
            onClick={() => onSeek(index)}
          >
            <span className="soft">{index + 1}</span>{" "}
            <b>{moveWords(game, decision.before, decision.played)}</b>{" "}
            {verdict && isFault(verdict.grade) ? (
              <>
                <Cost cost={verdict.cost} /> <Sign fault={verdict.grade} />
              </>
            ) : (
              <span className="soft">
                {verdict ? GRADE_WORDS[verdict.grade] : verdict === null && "Not judged"}
              </span>
            )}
          </button>
        );
      })}
    </div>
  );
}
