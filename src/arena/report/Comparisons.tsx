import { groups } from "d3-array";
import type { ReactNode } from "react";
import { cellsOf, headingsOf, resultRows } from "../playtest/tables.ts";
import * as words from "../playtest/wording.ts";
import type { ComparisonRow, Playtest, Summary } from "../summary.ts";
import { countedSets, extent } from "../wording.ts";
import { Table, WithMargin } from "./parts.tsx";

interface RowsProps {
  readonly playtest: Playtest;
  readonly label: string;
  readonly rows: readonly ComparisonRow[];
}

const Rows = ({ playtest, label, rows }: RowsProps): ReactNode => (
  <Table
    label={label}
    headings={["Measure", ...headingsOf(playtest.variants.map(({ name }) => name))]}
    rows={rows.map((row) => [
      row.label,
      ...cellsOf(row).map(({ parts, isClear }, column) =>
        isClear ? (
          <mark key={column} title="Too large to be luck">
            <WithMargin parts={parts} />
          </mark>
        ) : (
          <span key={column} className={isClear === false ? "unclear" : undefined}>
            <WithMargin parts={parts} />
          </span>
        ),
      ),
    ])}
  />
);

interface ComparisonsProps {
  readonly summary: Summary & Playtest;
  readonly chart: ReactNode;
}

/** A playtest's variants side by side: over every deal, on the chart, and by how the deal began. */
export function Comparisons({ summary, chart }: ComparisonsProps): ReactNode {
  const [whole, ...parts] = summary.comparisons;
  return (
    <>
      <section className="panel paper stack across">
        <header>
          <p className="eyebrow">
            {summary.title} · {extent(summary)}
          </p>
          <h2>{words.headline(summary)}</h2>
        </header>
        {words.findings(summary).map((finding, index) => (
          <p key={index}>{finding}</p>
        ))}
        <Rows playtest={summary} label={words.comparisonName(whole!, summary)} rows={whole!.rows} />
        {summary.variants.length > 1 && (
          <p className="soft small-print">
            {words.DIFFERENCE_NOTE} A marked one is too large to be luck.
          </p>
        )}
      </section>
      {chart}
      {groups(parts, ({ split }) => split).map(([split, comparisons]) => (
        <section key={split} className="panel paper stack across">
          <h3>{split}</h3>
          {comparisons.map((comparison) => {
            const name = words.comparisonName(comparison, summary);
            return (
              <div key={name} className="group">
                <h4>
                  {comparison.group}{" "}
                  <span className="soft">{countedSets({ ...summary, sets: comparison.sets })}</span>
                </h4>
                <Rows playtest={summary} label={name} rows={resultRows(comparison)} />
                <details>
                  <summary>The other measures</summary>
                  <Rows
                    playtest={summary}
                    label={`${name}, other measures`}
                    rows={comparison.rows.filter(({ isResult }) => !isResult)}
                  />
                </details>
              </div>
            );
          })}
        </section>
      ))}
    </>
  );
}
