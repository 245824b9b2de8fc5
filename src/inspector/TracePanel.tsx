import type { ReactNode } from "react";
import type { Chart } from "../statecharts/charts/model.ts";
import { describeChange, wordsFor } from "./changes.ts";
import type { TraceStep } from "./log.ts";
import type { Playback } from "./use-playback.ts";
import { Verdicts } from "./Verdicts.tsx";
import { eventWords, leafOf, stateName } from "./wording.ts";

export function stepWords(chart: Chart, taken: TraceStep): string {
  const transition = chart.transitions.get(taken.transitions[0] ?? "");
  const leaf = stateName(chart, leafOf(chart, taken));
  if (!transition) return `in ${leaf}`;
  if (transition.targets.length === 0) return `stays in ${leaf}`;
  return `${stateName(chart, transition.source)} → ${leaf}`;
}

const Fields = ({ rows }: { rows: readonly (readonly [string, string])[] }): ReactNode => (
  <dl className="fields">
    {rows.map(([name, words], index) => (
      <div key={index}>
        <dt>{name}</dt>
        <dd>{words}</dd>
      </div>
    ))}
  </dl>
);

/** One event: each transition that it set off, and what it changed. */
export function TracePanel({ chart, playback }: { chart: Chart; playback: Playback }): ReactNode {
  const { moment, step } = playback;
  const { trace, changes, player, refusal } = moment;
  const actionsIn = ({ transitions }: TraceStep): string[] =>
    transitions.flatMap((id) => chart.transitions.get(id)!.actions);
  return (
    <>
      <section aria-label="Transitions taken">
        <h3>
          {eventWords(chart, moment.event)} <span className="soft">{player}</span>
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
              <Verdicts verdicts={taken.verdicts} />
              {actionsIn(taken).length > 0 && (
                <p className="soft">/ {actionsIn(taken).join(", ")}</p>
              )}
            </li>
          ))}
        </ol>
      </section>
      <section aria-label="Changes">
        <h3>What it changed</h3>
        <Fields rows={changes.map((change) => [change.path, describeChange(change)])} />
        {changes.length === 0 && <p className="soft">Nothing in the view.</p>}
      </section>
      <details>
        <summary>The whole view</summary>
        <Fields rows={Object.entries(moment.facts).map(([key, value]) => [key, wordsFor(value)])} />
      </details>
    </>
  );
}
