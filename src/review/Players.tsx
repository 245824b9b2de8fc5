import type { ReactNode } from "react";
import type { Seat } from "../../machines/match/game.ts";
import type { Decision } from "./decisions.ts";
import type { Verdicts } from "./use-verdicts.ts";
import { FAULTS, isFault } from "./verdict.ts";
import { FAULT_PLURALS, FAULT_SIGNS } from "./wording.ts";

interface PlayersProps {
  readonly names: readonly string[];
  readonly decisions: readonly Decision[];
  readonly verdicts: Verdicts;
  readonly seat: Seat;
  readonly onChoose: (seat: Seat) => void;
}

/** Each player's faults, and the choice of whose decisions to follow. */
export function Players({ names, decisions, verdicts, seat, onChoose }: PlayersProps): ReactNode {
  return (
    <table className="review-players">
      <thead>
        <tr>
          <th scope="col" className="eyebrow">
            Player
          </th>
          {FAULTS.map((fault) => (
            <th key={fault} scope="col" title={FAULT_PLURALS[fault]}>
              <span className="sign" data-grade={fault} aria-hidden>
                {FAULT_SIGNS[fault]}
              </span>
              <span className="visually-hidden">{FAULT_PLURALS[fault]}</span>
            </th>
          ))}
          <th scope="col" className="eyebrow" title="The points that these are expected to cost">
            Cost
          </th>
        </tr>
      </thead>
      <tbody>
        {names.map((name, player) => {
          const own = decisions.filter((decision) => decision.seat === player);
          const isJudged = own.every((decision) => verdicts.has(decision));
          const faults = own
            .flatMap((decision) => verdicts.get(decision) ?? [])
            .filter(({ grade }) => isFault(grade));
          return (
            <tr key={player}>
              <th scope="row" aria-label={name}>
                <label>
                  <input
                    type="radio"
                    name="reviewed"
                    checked={player === seat}
                    onChange={() => onChoose(player)}
                  />
                  <span className="ellipsis">{name}</span>
                </label>
              </th>
              {FAULTS.map((fault) => (
                <td key={fault}>
                  {isJudged ? faults.filter(({ grade }) => grade === fault).length : "…"}
                </td>
              ))}
              <td>{isJudged ? faults.reduce((sum, { loss }) => sum + loss, 0).toFixed(1) : "…"}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
