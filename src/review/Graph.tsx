import type { ReactNode } from "react";
import type { Scale } from "../bots/bot.ts";
import { type Grade, isFault } from "./verdict.ts";
import { FAULT_SIGNS, GRADE_WORDS, MEASURE_WORDS, valueWords } from "./wording.ts";

export interface Point {
  readonly value: number;
  readonly grade?: Grade;
}

interface GraphProps {
  /** A point for each decision, missing until it is judged, and last the deal's result. */
  readonly points: readonly (Point | undefined)[];
  readonly scale: Scale;
  readonly at: number;
  readonly onSeek: (index: number) => void;
}

/** The axis runs between multiples of this many mistakes, so that a quiet deal looks quiet. */
const STEP_IN_MISTAKES = 2.5;

/** The expected result after each of a seat's decisions; up is good. A clear slider lies over it. */
export function Graph({ points, scale, at, onSeek }: GraphProps): ReactNode {
  const last = points.length - 1;
  const values = points.flatMap((point) => point?.value ?? []);
  const step = STEP_IN_MISTAKES * scale.mistake;
  const top = step * Math.ceil(Math.max(scale.measure === "lead" ? step : 0, ...values) / step);
  const bottom = step * Math.floor(Math.min(-step, ...values) / step);
  const x = (index: number): number => (100 * index) / Math.max(1, last);
  const y = (value: number): number => (100 * (top - value)) / (top - bottom);

  const firstUnjudged = points.indexOf(undefined);
  const drawn = (firstUnjudged < 0 ? points : points.slice(0, firstUnjudged)) as readonly Point[];
  const line = drawn.map(({ value }, index) => `${x(index)},${y(value)}`).join(" ");
  const area = `0,${y(0)} ${line} ${x(Math.max(0, drawn.length - 1))},${y(0)}`;
  const here = points[at];
  const measure = MEASURE_WORDS[scale.measure];
  const reading = here && valueWords(here.value, scale, at === last ? 0 : 1);
  const caption = `${at === last ? "Final" : "Expected"} ${measure}`;
  const spoken = [
    at === last ? "The end" : `Decision ${at + 1}`,
    here?.grade && GRADE_WORDS[here.grade],
    here && `${caption} ${reading}`,
  ];

  return (
    <figure className="graph">
      <figcaption>
        <span className="eyebrow">{caption}</span> <b>{reading}</b>
      </figcaption>
      <div className="plot">
        {[...new Set([top, 0, bottom])].map((value) => (
          <span
            key={value}
            className="tick"
            data-zero={value === 0}
            style={{ top: `${y(value)}%` }}
            aria-hidden
          >
            <small>{valueWords(value, scale, 0)}</small>
          </span>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
          <clipPath id="above-zero">
            <rect width="100" height={y(0)} />
          </clipPath>
          <clipPath id="below-zero">
            <rect y={y(0)} width="100" height="100" />
          </clipPath>
          <polygon className="ahead" points={area} clipPath="url(#above-zero)" />
          <polygon className="behind" points={area} clipPath="url(#below-zero)" />
          <polyline points={line} />
          <line x1={x(at)} x2={x(at)} y2="100" />
        </svg>
        {drawn.map(
          ({ value, grade }, index) =>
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
