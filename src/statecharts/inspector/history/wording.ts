import type { AnyEventObject } from "xstate";
import type { Chart, ChartState } from "../../charts/model.ts";
import { readEventType } from "../../xstate-internals.ts";
import type { Change } from "./changes.ts";
import type { TraceStep } from "./log.ts";
import { isObject, type Plain, plain } from "./plain.ts";

const LONGEST_VALUE = 2000;

const clipped = (text: string): string =>
  text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;

/** JSON with less punctuation. */
export function wordsFor(value: Plain): string {
  if (Array.isArray(value)) {
    const items = value.map(wordsFor);
    const gap = value.some(isObject) ? " | " : items.join("").includes(" ") ? ", " : " ";
    return clipped(items.join(gap));
  }
  if (!isObject(value)) return clipped(value === "" ? '""' : String(value ?? null));
  const fields = Object.entries(value).map(([key, field]) => `${key}: ${wordsFor(field)}`);
  return fields.length > 0 ? clipped(`{${fields.join(", ")}}`) : "";
}

export function changeWords({ from, to }: Change): string {
  // A sign before a number would read as arithmetic.
  const isCount = typeof from === "number" || typeof to === "number";
  if (isCount) return `${wordsFor(from ?? "none")} → ${wordsFor(to ?? "none")}`;
  if (from === undefined || from === null) return `+ ${wordsFor(to)}`;
  return to === undefined || to === null
    ? `− ${wordsFor(from)}`
    : `${wordsFor(from)} → ${wordsFor(to)}`;
}

/** An event's type as the chart writes it: `after botBeat`, and not XState's own name. */
export const triggerName = (chart: Chart, type: string): string =>
  [...chart.transitions.values()].find(({ eventType }) => eventType === type)?.trigger ?? type;

export function payloadWords({ type, ...fields }: AnyEventObject): string {
  const isOrdinary = readEventType(type).kind === "event";
  const values = isOrdinary ? Object.values(fields) : [fields.output, fields.error];
  const given = values.filter((value) => value !== undefined);
  return given.map(plain).map(wordsFor).filter(Boolean).join(" ");
}

export const eventWords = (chart: Chart, event: AnyEventObject | null): string =>
  event ? `${triggerName(chart, event.type)} ${payloadWords(event)}`.trim() : "Start";

/** The innermost active states. Of parallel regions, those that the step moved come first. */
export function leavesAt(chart: Chart, { states, transitions }: TraceStep): ChartState[] {
  const targets = transitions.flatMap((id) => chart.transitions.get(id)!.targets);
  const isNew = ({ id }: ChartState): number =>
    Number(chart.lineage.get(id)!.some((state) => targets.includes(state.id)));
  const leaves = states.map((id) => chart.states.get(id)!).filter((s) => s.states.length === 0);
  return leaves.length > 0 ? leaves.sort((a, b) => isNew(b) - isNew(a)) : [chart.root];
}

export const leafNames = (chart: Chart, step: TraceStep): string =>
  leavesAt(chart, step)
    .map(({ name }) => name)
    .join(", ");

export function stepWords(chart: Chart, step: TraceStep): string {
  const nameOf = (id: string): string => chart.states.get(id)!.name;
  const moves = step.transitions
    .map((id) => chart.transitions.get(id)!)
    .filter(({ targets }) => targets.length > 0);
  if (moves.length === 0)
    return `${step.transitions[0] ? "stays " : ""}in ${leafNames(chart, step)}`;
  if (moves.length === 1) return `${nameOf(moves[0]!.source)} → ${leavesAt(chart, step)[0]!.name}`;
  return moves
    .map(({ source, targets }) => `${nameOf(source)} → ${nameOf(targets[0]!)}`)
    .join(", ");
}
