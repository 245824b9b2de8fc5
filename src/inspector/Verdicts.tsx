import type { ReactNode } from "react";
import type { GuardAnswer } from "../statecharts/outline/microsteps.ts";

interface VerdictsProps {
  readonly verdicts: readonly GuardAnswer[];
  /** Guards that were never asked, since an earlier one passed. */
  readonly unasked?: readonly string[];
}

export function Verdicts({ verdicts, unasked = [] }: VerdictsProps): ReactNode {
  if (verdicts.length + unasked.length === 0) return null;
  return (
    <ul className="verdicts" aria-label="Guards">
      {verdicts.map(({ transition, guard, passed }) => (
        <li key={transition} data-passed={passed}>
          {guard} <b>{String(passed)}</b>
        </li>
      ))}
      {unasked.length > 0 && <li className="soft">not asked: {unasked.join(", ")}</li>}
    </ul>
  );
}
