import type { ReactNode } from "react";
import type { Chart } from "../../charts/model.ts";
import type { GuardAnswer } from "../../outline/microsteps.ts";

interface GuardAnswersProps {
  readonly chart: Chart;
  readonly answers: readonly GuardAnswer[];
  /** Guards that were never asked, since an earlier one passed. */
  readonly unasked?: readonly string[];
}

export function GuardAnswers({ chart, answers, unasked = [] }: GuardAnswersProps): ReactNode {
  if (answers.length + unasked.length === 0) return null;
  return (
    <ul className="answers" aria-label="Guards">
      {answers.map(({ transition, guard, passed }) => (
        <li key={transition} data-passed={passed} title={chart.guardDescriptions.get(guard)}>
          {guard} <b>{String(passed)}</b>
        </li>
      ))}
      {unasked.length > 0 && <li className="soft">not asked: {unasked.join(", ")}</li>}
    </ul>
  );
}
