import type { PropsWithChildren, ReactNode } from "react";
import type { Estimate } from "../ratios.ts";
import { type BotSummary, byRank, scoreOf, type Summary } from "../summary.ts";
import * as words from "../wording.ts";
import { BotName, IntervalPlot, ScorePlot, TrendPlot } from "./plots.tsx";

/** With more pairs than this, only neighbours in the ranking are plotted. */
const MAX_PAIRS = 10;

function Figure({ of, isRate }: { of: Estimate; isRate?: boolean }): ReactNode {
  const [mean, margin] = words.estimateParts(of, isRate);
  return (
    <span className="estimate">
      {mean} <small>{margin}</small>
    </span>
  );
}

type Column = readonly [heading: string, cell: (bot: BotSummary) => ReactNode];

interface BotTableProps {
  readonly label: string;
  readonly bots: Summary["bots"];
  readonly columns: readonly Column[];
}

const BotTable = ({ label, bots, columns }: BotTableProps): ReactNode => (
  // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- so that keys can scroll it
  <div className="scrolls" role="group" aria-label={label} tabIndex={0}>
    <table aria-label={label}>
      <thead>
        <tr>
          {["Bot", ...columns.map(([heading]) => heading)].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {byRank(bots).map((bot) => (
          <tr key={bot.name}>
            <th scope="row">
              <BotName bot={bot} bots={bots} />{" "}
              {bot.disqualified && <span className="badge">Disqualified</span>}
            </th>
            {columns.map(([heading, cell]) => (
              <td key={heading}>{cell(bot)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  </div>
);

interface PlotProps {
  readonly title: string;
  readonly note: string;
  readonly children: ReactNode;
}

const Plot = ({ title, note, children }: PlotProps): ReactNode => (
  <figure className="panel paper stack">
    <figcaption>
      <h3>{title}</h3>
      <p className="soft">{note}</p>
    </figcaption>
    {children}
  </figure>
);

function Standings({ summary }: { summary: Summary }): ReactNode {
  const faults = words.faultNotes(summary);
  const columns: Column[] = [
    [words.pointsLabel(summary), (bot) => <Figure of={scoreOf(bot)} />],
    [words.winsLabel(summary), (bot) => <Figure of={bot.wins} isRate />],
    ["ms a move", (bot) => words.showMs(bot.msPerMove)],
  ];
  if (faults.length > 0) columns.push(["Faults", (bot) => words.figure(bot.faults)]);
  return (
    <section className="panel paper stack across">
      <header>
        <p className="eyebrow">
          {summary.title} · {words.extent(summary)}
        </p>
        <h2>{words.headline(summary)}</h2>
      </header>
      <BotTable label="Standings" bots={summary.bots} columns={columns} />
      <div className="verdicts">
        {words.neighbours(summary).map((pair) => (
          <p key={pair.first}>{words.verdict(pair, summary)}</p>
        ))}
        {faults.map((note) => (
          <p key={note} className="problem">
            {note}
          </p>
        ))}
      </div>
    </section>
  );
}

function Measures({ summary: { bots, table, dealNoun } }: { summary: Summary }): ReactNode {
  const columns = Object.entries(bots[0]!.measures).map(([key, { label, isRate }]): Column => [
    label,
    (bot) => <Figure of={bot.measures[key]!} isRate={isRate} />,
  ]);
  return (
    <section className="panel paper stack across">
      <h3>In each {dealNoun}</h3>
      <BotTable label={`In each ${dealNoun}`} bots={bots} columns={columns} />
      <dl>
        {Object.values(table).map((measured) => (
          <div key={measured.label}>
            <dt className="soft">{measured.label}</dt>
            <dd>
              <Figure of={measured} isRate={measured.isRate} />
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

/** A tournament's standings and plots, for the arena page and the HTML report alike. */
export function Results({ summary, children }: PropsWithChildren<{ summary: Summary }>): ReactNode {
  const { bots, dealNoun, bestScore, unit } = summary;
  const indexOf = (name: string): number => bots.findIndex((bot) => bot.name === name);
  const pairs = summary.pairs.length > MAX_PAIRS ? words.neighbours(summary) : summary.pairs;
  return (
    <div className="arena-results">
      <Standings summary={summary} />
      <Plot
        title={words.pointsLabel(summary)}
        note={`With 95% intervals. The ${bestScore} is best.`}
      >
        <IntervalPlot
          rows={byRank(bots).map((bot) => ({
            ...scoreOf(bot),
            label: bot.name,
            bot: indexOf(bot.name),
          }))}
        />
      </Plot>
      {pairs.length > 0 && (
        <Plot
          title="Leads"
          note="On the same cards. A lead whose interval crosses zero is undecided."
        >
          <IntervalPlot
            zero
            rows={pairs.map((pair) => ({
              ...words.leadOf(pair),
              label: `${pair.first} over ${pair.second}`,
              bot: indexOf(pair.first),
              isUndecided: !pair.decided,
            }))}
          />
        </Plot>
      )}
      <Plot title="As the run went on" note={`Points a ${dealNoun}, by the ${unit} played so far.`}>
        <TrendPlot {...summary} />
      </Plot>
      <Plot title="Scores" note={`How often each came in a ${dealNoun}, on a square-root scale.`}>
        <ScorePlot {...summary} />
      </Plot>
      <Measures summary={summary} />
      {children}
      <p className="soft across small-print">
        Each ± is a 95% interval. Rules: {words.showRules(summary)}. Seed: <bdi>{summary.seed}</bdi>
      </p>
    </div>
  );
}
