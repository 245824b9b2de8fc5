import type { ReactNode } from "react";
import { joined } from "../../../machines/words.ts";
import { listingOf } from "../../games/load.ts";
import { variantFlag } from "../playtest/wording.ts";
import { countedSets } from "../wording.ts";
import type { KeptRun } from "./kept-runs.ts";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

interface RunListProps {
  readonly runs: readonly KeptRun[];
  readonly shown: KeptRun | null;
  readonly isRunning: boolean;
  readonly onOpen: (run: KeptRun) => void;
}

export const RunList = ({ runs, shown, isRunning, onOpen }: RunListProps): ReactNode => (
  <details className="arena-runs">
    <summary>Runs in this browser ({runs.length})</summary>
    <ul>
      {runs.map((run) => (
        <li key={run.id}>
          <button
            type="button"
            aria-current={run === shown}
            disabled={isRunning}
            onClick={() => onOpen(run)}
          >
            <b>
              {listingOf(run.plan.game).title}:{" "}
              {joined(
                run.plan.variants?.map((rules) => variantFlag({ rules })) ??
                  run.plan.bots.map(({ name }) => name),
              )}
            </b>
            <span className="soft">
              {countedSets(run.plan)} · {WHEN.format(run.startedAt)}
            </span>
          </button>
        </li>
      ))}
    </ul>
  </details>
);
