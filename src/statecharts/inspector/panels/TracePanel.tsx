import type { ReactNode } from "react";
import type { Chart } from "../../charts/model.ts";
import type { TraceStep } from "../history/log.ts";
import type { Playback } from "../history/use-playback.ts";
import { changeWords, eventWords, stepWords, triggerName, wordsFor } from "../history/wording.ts";
import { GuardAnswers } from "./GuardAnswers.tsx";

const MOST_ROWS = 100;

const Fields = ({ rows }: { rows: readonly (readonly [string, string])[] }): ReactNode => (
  <dl className="fields">
    {rows.slice(0, MOST_ROWS).map(([name, words], index) => (
      <div key={index}>
        <dt>{name}</dt>
        <dd>{words}</dd>
      </div>
    ))}
    {rows.length > MOST_ROWS && (
      <div>
        <dt>and</dt>
        <dd>{rows.length - MOST_ROWS} more</dd>
      </div>
    )}
  </dl>
);

/** One event: each transition that it set off, and what it changed. */
export function TracePanel({ chart, playback }: { chart: Chart; playback: Playback }): ReactNode {
  const { moment, step } = playback;
  const { trace, changes, sender, refusal, context } = moment;
  const actionsIn = ({ transitions }: TraceStep): string[] =>
    transitions.flatMap((id) => chart.transitions.get(id)!.actions);
  return (
    <>
      <section aria-label="Transitions taken">
        <h3>
          {eventWords(chart, moment.event)} <span className="soft">{sender}</span>
        </h3>
        {refusal && <p className="problem">{refusal}.</p>}
        <ol className="trace">
          {trace.map((taken, index) => (
            <li key={index} aria-current={index === step ? "step" : undefined}>
              <button
                type="button"
                onClick={() => playback.set({ at: moment.at, step: index, mode: "paused" })}
              >
                {stepWords(chart, taken)}
              </button>
              {taken.raised && <p className="soft">raised {triggerName(chart, taken.raised)}</p>}
              <GuardAnswers chart={chart} answers={taken.answers} />
              {actionsIn(taken).length > 0 && (
                <p className="soft">/ {actionsIn(taken).join(", ")}</p>
              )}
            </li>
          ))}
        </ol>
      </section>
      <section aria-label="Changes">
        <h3>What it changed</h3>
        <Fields rows={changes.map((change) => [change.path, changeWords(change)])} />
        {changes.length === 0 && <p className="soft">Nothing that is shown.</p>}
      </section>
      <details>
        <summary>The whole context</summary>
        <Fields
          rows={Object.entries(context ?? {}).map(([key, value]) => [key, wordsFor(value)])}
        />
      </details>
    </>
  );
}
