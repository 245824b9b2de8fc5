import type { AnyEventObject } from "xstate";
import type { Chart } from "../statecharts/charts/model.ts";
import { wordsFor } from "./changes.ts";
import type { TraceStep } from "./log.ts";

/** An event's type as the chart writes it: `after botBeat`, and not XState's own name. */
export const triggerName = (chart: Chart, type: string): string =>
  [...chart.transitions.values()].find(({ eventType }) => eventType === type)?.trigger ?? type;

export const payloadWords = ({ type: _type, actorId: _actor, ...fields }: AnyEventObject): string =>
  Object.values(fields).map(wordsFor).filter(Boolean).join(" ");

export const eventWords = (chart: Chart, event: AnyEventObject | null): string =>
  event ? `${triggerName(chart, event.type)} ${payloadWords(event)}`.trim() : "Start";

/** The innermost active state. */
export const leafOf = (chart: Chart, { states }: TraceStep): string =>
  states.find((id) => chart.states.get(id)!.states.length === 0) ?? chart.root.id;

export const stateName = (chart: Chart, id: string): string => chart.states.get(id)!.name;
