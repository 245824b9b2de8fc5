import { type ReactNode, useState } from "react";
import type { Prospects, Scale } from "../bots/bot.ts";
import { type Grade, isFault } from "./verdict.ts";
import { chanceWords, FAULT_SIGNS, GRADE_WORDS, MEASURE_WORDS, pointsWords } from "./wording.ts";

export interface GraphPoint extends Partial<Prospects> {
  readonly grade?: Grade | undefined;
}

interface GraphProps {
  /** A point for each decision, empty unless it is judged, and last the deal's result. */
  readonly points: readonly GraphPoint[];
  readonly scale: Scale;
  readonly at: number;
  readonly onSeek: (index: number) => void;
}

/** The axis runs between multiples of this many mistakes, so that a quiet deal looks quiet. */
const STEP_IN_MISTAKES = 2.5;

/** The values at the top of the graph, where its colour changes, and at its foot. */
function axisFor(values: readonly number[], scale: Scale): number[] {
  const step = STEP_IN_MISTAKES * scale.mistake;
  const top = step * Math.ceil(Math.max(scale.measure === "lead" ? step : 0, ...values) / step);
  return [top, 0, step * Math.floor(Math.min(-step, ...values) / step)];
}

/** A seat's prospects after each of its decisions; up is good. A clear slider lies over it. */
export function Graph({ points, scale, at, onSeek }: GraphProps): ReactNode {
  const [measure, setMeasure] = useState<keyof Prospects>("points");
  const last = points.length - 1;
  const drawn = points.flatMap(({ [measure]: value, grade }, index) =>
    value === undefined ? [] : { value, grade, index },
  );
  const values = drawn.map(({ value }) => value);
  const [top, middle, bottom] = measure === "points" ? axisFor(values, scale) : [1, 0.5, 0];
  const x = (index: number): number => (100 * index) / Math.max(1, last);
  const y = (value: number): number => (100 * (top! - value)) / (top! - bottom!);
  const level = y(middle!);

  const line = drawn.map(({ value, index }) => `${x(index)},${y(value)}`).join(" ");
  const area = `${x(drawn[0]?.index ?? 0)},${level} ${line} ${x(drawn.at(-1)?.index ?? 0)},${level}`;
  const here = points[at]!;
  const readings = [
    {
      of: "points",
      caption: `${at === last ? "Final" : "Expected"} ${MEASURE_WORDS[scale.measure]}`,
      figure: here.points !== undefined && pointsWords(here.points, scale, at === last ? 0 : 1),
    },
    {
      of: "chance",
      caption: "Chance to win",
      figure: here.chance !== undefined && chanceWords(here.chance),
    },
  ] as const;
  const spoken = [
    at === last ? "The end" : `Decision ${at + 1}`,
    here.grade && GRADE_WORDS[here.grade],
    ...readings.map(({ caption, figure }) => figure && `${caption} ${figure}`),
  ];

  return (
    <figure className="graph">
      <figcaption>
        {readings.map(({ of, caption, figure }) => (
          <button
            type="button"
            key={of}
            aria-pressed={of === measure}
            onClick={() => setMeasure(of)}
          >
            <span className="eyebrow">{caption}</span> <b>{figure}</b>
          </button>
        ))}
      </figcaption>
      <div className="plot">
        {[...new Set([top!, middle!, bottom!])].map((value) => (
          <span
            key={value}
            className="tick"
            data-zero={value === middle}
            style={{ top: `${y(value)}%` }}
            aria-hidden
          >
            <small>
              {measure === "points" ? pointsWords(value, scale, 0) : chanceWords(value)}
            </small>
          </span>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
          <clipPath id="above-zero">
            <rect width="100" height={level} />
          </clipPath>
          <clipPath id="below-zero">
            <rect y={level} width="100" height="100" />
          </clipPath>
          <polygon className="ahead" points={area} clipPath="url(#above-zero)" />
          <polygon className="behind" points={area} clipPath="url(#below-zero)" />
          <polyline points={line} />
          <line x1={x(at)} x2={x(at)} y2="100" />
        </svg>
        {drawn.map(
          ({ value, grade, index }) =>
            (isFault(grade) || index === at) && (
              <span
                key={index}
                className="dot"
                data-grade={grade}
                data-current={index === at}
                style={{ left: `${x(index)}%`, top: `${y(value)}%` }}
                aria-hidden
              >
                {isFault(grade) && FAULT_SIGNS[grade]}
              </span>
            ),
        )}
        <input
          type="range"
          aria-label="Decision"
          aria-valuetext={spoken.filter(Boolean).join(". ")}
          max={last}
          value={at}
          onChange={({ target }) => onSeek(target.valueAsNumber)}
        />
      </div>
    </figure>
  );
}
