import type { PropsWithChildren, ReactNode } from "react";
import { type BotSummary, byRank, isPlaytest, scoreOf, type Summary } from "../summary.ts";
import * as words from "../wording.ts";
import { Comparisons } from "./Comparisons.tsx";
import { Figure, Table } from "./parts.tsx";
import { BotName, IntervalPlot, ScorePlot, TrendPlot } from "./plots.tsx";

/** With more pairs than this, only neighbours in the ranking are plotted. */
const MAX_PAIRS = 10;

type Column = readonly [heading: string, cell: (bot: BotSummary) => ReactNode];

interface BotTableProps {
  readonly label: string;
  readonly bots: Summary["bots"];
  readonly columns: readonly Column[];
}

const BotTable = ({ label, bots, columns }: BotTableProps): ReactNode => (
  <Table
    label={label}
    headings={["Bot", ...columns.map(([heading]) => heading)]}
    rows={byRank(bots).map((bot) => [
      <span key="name">
        <BotName bot={bot} bots={bots} />{" "}
        {bot.disqualified && <span className="badge">Disqualified</span>}
      </span>,
      ...columns.map(([, cell]) => cell(bot)),
    ])}
  />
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
  const columns: Column[] = [[words.pointsLabel(summary), (bot) => <Figure of={scoreOf(bot)} />]];
  if (summary.bots.length > 1) {
    columns.push([words.winsLabel(summary), (bot) => <Figure of={bot.wins} isRate />]);
  }
  columns.push(["ms a move", (bot) => words.showMs(bot.msPerMove)]);
  if (summary.bots.some(({ faults }) => faults > 0))
    columns.push(["Faults", (bot) => words.figure(bot.faults)]);
  return (
    <section className="panel paper stack across">
      <header>
        <p className="eyebrow">
          {summary.title} · {words.extent(summary)}
        </p>
        <h2>{words.headline(summary)}</h2>
      </header>
      <BotTable label="Standings" bots={summary.bots} columns={columns} />
      <div className="findings">
        {words.neighbours(summary).map((pair) => (
          <p key={pair.first}>{words.pairWords(pair, summary)}</p>
        ))}
        {words.standingNotes(summary).map((note) => (
          <p key={note} className="soft">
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
  if (columns.length + Object.keys(table).length === 0) return null;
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

function Tournament({ summary }: { summary: Summary }): ReactNode {
  const { bots, dealNoun, bestScore, unit } = summary;
  const indexOf = (name: string): number => bots.findIndex((bot) => bot.name === name);
  const pairs = summary.pairs.length > MAX_PAIRS ? words.neighbours(summary) : summary.pairs;
  return (
    <>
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
    </>
  );
}

interface ResultsProps extends PropsWithChildren {
  readonly summary: Summary;
  /** For a playtest, its painted statechart. */
  readonly chart: ReactNode;
}

/** A tournament's or a playtest's results, for the page and the HTML report alike. */
export function Results({ summary, chart, children }: ResultsProps): ReactNode {
  const faults = words.faultNotes(summary);
  return (
    <div className="arena-results">
      {faults.length > 0 && (
        <section className="panel paper across findings" aria-label="Faults">
          {faults.map((note) => (
            <p key={note} className="problem">
              {note}
            </p>
          ))}
        </section>
      )}
      {isPlaytest(summary) ? (
        <Comparisons summary={summary} chart={chart} />
      ) : (
        <Tournament summary={summary} />
      )}
      {children}
      <p className="soft across small-print">
        Each ± is a 95% interval.{" "}
        {isPlaytest(summary) && `Played by ${summary.bots.map(({ name }) => name).join(", ")}. `}
        {isPlaytest(summary) ? "Usual rules" : "Rules"}: {words.showRules(summary) || "none"}. Seed:{" "}
        <bdi>{summary.seed}</bdi>
      </p>
    </div>
  );
}
