import { extent, nice, ticks } from "d3-array";
import type { CSSProperties } from "react";
import type { Estimate } from "../ratios.ts";

const TICKS = 4;
const COLOURS = 8;

export interface AxisScale {
  /** A value's place along the axis, from 0 to 100. */
  at(value: number): number;
  readonly ticks: readonly number[];
}

export const scaleBetween = (low: number, high: number): AxisScale => ({
  at: (value) => (100 * (value - low)) / (high - low),
  ticks: ticks(low, high, TICKS),
});

/** An axis with round ends that holds every value. */
export function scaleOver(values: readonly number[]): AxisScale {
  const [least = 0, most = 0] = extent(values);
  return most - least > 1e-6
    ? scaleBetween(...nice(least, most, TICKS))
    : scaleBetween(least - 1, most + 1);
}

export const endsOf = ({ mean, ci95 }: Estimate): [low: number, high: number] => [
  mean - (ci95 ?? 0),
  mean + (ci95 ?? 0),
];

/** Gives an element the colour of the bot that was entered at this index. */
export const tint = (bot: number): CSSProperties =>
  ({ "--tint": `var(--bot-${bot % COLOURS})` }) as CSSProperties;
