import { max, rollup, sum } from "d3-array";
import type { ReactNode } from "react";
import type { Estimate } from "../ratios.ts";
import { type BotSummary, byRank, scoreOf, type Summary } from "../summary.ts";
import { figure, showEstimate } from "../wording.ts";
import { endsOf, type AxisScale, scaleBetween, scaleOver, tint } from "./scale.ts";

// Marks are SVG in percentages and labels are HTML, so that a plot fits any width and its type keeps its size.

const MAX_BARS = 54;

const Axis = ({ scale, side }: { scale: AxisScale; side: "left" | "bottom" }): ReactNode => (
  <div className={`axis from-${side}`} aria-hidden>
    {scale.ticks.map((tick) => (
      <span key={tick} style={{ [side]: `${scale.at(tick)}%` }}>
        {tick.toLocaleString("en", { maximumFractionDigits: 4 })}
      </span>
    ))}
  </div>
);

export interface Interval extends Estimate {
  readonly label: string;
  readonly bot: number;
  /** Drawn hollow. */
  readonly isUndecided?: boolean;
}

/** A dot and whisker for each row. */
export function IntervalPlot({
  rows,
  zero,
}: {
  rows: readonly Interval[];
  zero?: true;
}): ReactNode {
  const scale = scaleOver([...rows.flatMap(endsOf), ...(zero ? [0] : [])]);
  const at = (value: number): string => `${scale.at(value)}%`;
  return (
    <div className="plot-rows">
      {rows.map((row, index) => {
        const [low, high] = endsOf(row);
        return (
          <div key={index} style={tint(row.bot)}>
            <bdi>{row.label}</bdi>
            <svg role="img" aria-label={showEstimate(row) + (row.isUndecided ? ", undecided" : "")}>
              {scale.ticks.map((tick) => (
                <line
                  key={tick}
                  className={zero && tick === 0 ? "grid zero" : "grid"}
                  x1={at(tick)}
                  x2={at(tick)}
                  y2="100%"
                />
              ))}
              <line className="whisker" x1={at(low)} x2={at(high)} y1="50%" y2="50%" />
              <circle
                className={row.isUndecided ? "hollow" : ""}
                cx={at(row.mean)}
                cy="50%"
                r="5"
              />
            </svg>
          </div>
        );
      })}
      <Axis scale={scale} side="left" />
    </div>
  );
}

/** Each bot's mean and interval as the sets came in. */
export function TrendPlot({ bots, setsPlayed }: Summary): ReactNode {
  // The first intervals are so wide that they would flatten all the rest.
  const trends = bots.map((bot) => [
    ...bot.trend.filter(({ sets }) => sets >= setsPlayed / 12 && sets < setsPlayed),
    { sets: setsPlayed, ...scoreOf(bot) },
  ]);
  const settled = trends.flat().filter(({ sets }) => sets >= setsPlayed / 4);
  const y = scaleOver([...settled.flatMap(endsOf), ...trends.flat().map(({ mean }) => mean)]);
  const x = scaleBetween(0, Math.max(4, setsPlayed));
  const point = (sets: number, value: number): string =>
    `${x.at(sets).toFixed(2)},${(100 - y.at(value)).toFixed(2)}`;
  return (
    <>
      <div className="plot-area">
        <Axis scale={y} side="bottom" />
        <svg
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          role="img"
          aria-label="Each bot's running mean, which ends at its figure in the standings"
        >
          {y.ticks.map((tick) => (
            <line
              key={tick}
              className="grid"
              x2="100"
              y1={100 - y.at(tick)}
              y2={100 - y.at(tick)}
            />
          ))}
          {trends.map((trend, bot) => {
            const edge = (end: 0 | 1): string[] =>
              trend.flatMap((step) =>
                step.ci95 === null ? [] : point(step.sets, endsOf(step)[end]),
              );
            return (
              <g key={bot} style={tint(bot)}>
                <polygon points={[...edge(0), ...edge(1).reverse()].join(" ")} />
                <polyline points={trend.map(({ sets, mean }) => point(sets, mean)).join(" ")} />
              </g>
            );
          })}
        </svg>
        <Axis scale={x} side="left" />
      </div>
      <p className="legend">
        {byRank(bots).map((bot) => (
          <BotName key={bot.name} bot={bot} bots={bots} />
        ))}
      </p>
    </>
  );
}

/** A histogram of each bot's scores, all to one scale. */
export function ScorePlot({ bots, dealNoun }: Summary): ReactNode {
  const scores = bots.flatMap((bot) => Object.keys(bot.scores).map(Number));
  const [least, most] = [Math.min(...scores), Math.max(...scores)];
  const width = Math.ceil((most - least + 1) / MAX_BARS);
  const scale = scaleBetween(least - width, most + width);
  const sharesOf = ({ scores, deals }: BotSummary): Map<number, number> =>
    rollup(
      Object.entries(scores),
      (bin) => sum(bin, ([, count]) => count) / deals,
      ([score]) => Math.round(Number(score) / width) * width,
    );
  const tallest = max(bots.flatMap((bot) => [...sharesOf(bot).values()]))!;
  const barWidth = 0.8 * (scale.at(width) - scale.at(0));
  return (
    <div className="plot-rows histograms">
      {byRank(bots).map((bot) => (
        <div key={bot.name} style={tint(bots.indexOf(bot))}>
          <bdi>{bot.name}</bdi>
          <svg
            role="img"
            aria-label={`Scored 0 in ${figure((100 * (bot.scores[0] ?? 0)) / bot.deals)}% of ${dealNoun}s`}
          >
            {[...sharesOf(bot)].map(([score, share]) => {
              const height = Math.max(2, 90 * Math.sqrt(share / tallest));
              return (
                <rect
                  key={score}
                  x={`${scale.at(score) - barWidth / 2}%`}
                  y={`${100 - height}%`}
                  width={`${barWidth}%`}
                  height={`${height}%`}
                />
              );
            })}
            <line className="grid" x2="100%" y1="100%" y2="100%" />
          </svg>
        </div>
      ))}
      <Axis scale={scale} side="left" />
    </div>
  );
}

export const BotName = ({ bot, bots }: { bot: BotSummary; bots: Summary["bots"] }): ReactNode => (
  <span className="bot-name" style={tint(bots.indexOf(bot))}>
    <bdi>{bot.name}</bdi>
  </span>
);
