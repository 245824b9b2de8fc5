import { stringify } from "javascript-stringify";
import { slotOf, transitionNaming } from "../../paths/events.ts";
import type { AnyHints } from "../../paths/hints.ts";
import { isActor, isObject } from "../history/plain.ts";
import type { TracedHop } from "../history/timeline.ts";

const GROUPS = ["payloads", "outputs", "errors"] as const;

/** Of each event's payloads, one is kept for each way that it took, up to this many. */
const MOST_SAMPLES = 5;

type SeenValues = Record<string, unknown[]>;

export type LearntHints = { inputs?: unknown[] } & {
  [Group in (typeof GROUPS)[number]]?: SeenValues;
};

function sampleIn({ event: { type: _type, ...fields } }: TracedHop, group: string): unknown {
  if (group === "payloads") return Object.keys(fields).length > 0 ? fields : undefined;
  return group === "outputs" ? fields.output : fields.error;
}

/** The input, payloads and actors' results that would let `gander paths` go where a real run went. */
export function hintsFrom(input: unknown, hops: readonly TracedHop[]): LearntHints {
  const hints: LearntHints = input === undefined ? {} : { inputs: [input] };
  const waysSeen = new Set<string>();
  for (const hop of hops) {
    const { before, event, microsteps = [] } = hop;
    const way = String([
      Object.keys(event),
      event.type,
      microsteps.map(({ transitions }) => transitions),
    ]);
    if (waysSeen.has(way)) continue;
    waysSeen.add(way);
    const named = transitionNaming(before, event);
    const slot = named && slotOf(named);
    const group = GROUPS.find((each) => each === slot?.group);
    const sample = group && sampleIn(hop, group);
    if (sample === undefined) continue;
    const samples = ((hints[group!] ??= {})[slot!.names[0]!] ??= []);
    const isNew = !samples.some((other) => sourceOf(other) === sourceOf(sample));
    if (isNew && samples.length < MOST_SAMPLES) samples.push(sample);
  }
  return hints;
}

/** The hints that were given, and those that were learnt wherever the given are silent. */
export const combined = (given: AnyHints, learnt: LearntHints): AnyHints => ({
  inputs: learnt.inputs,
  ...given,
  ...Object.fromEntries(GROUPS.map((group) => [group, { ...learnt[group], ...given[group] }])),
});

/** What has no meaning outside the running page is written as `undefined`. */
const isAlive = (value: unknown): boolean =>
  typeof value === "function" ||
  value instanceof EventTarget ||
  value instanceof Event ||
  (isObject(value) && isActor(value));

const sourceOf = (whole: unknown): string =>
  stringify(whole, (value, _indent, next, key) => {
    if (isAlive(value)) return "undefined";
    if (typeof value === "string") return JSON.stringify(value);
    if (value instanceof Error) return `new Error(${JSON.stringify(value.message)})`;
    return next(value, key);
  }) ?? "undefined";

/** An export to paste under the machine, with a line for each event or actor. */
export function hintsSource(hints: LearntHints): string {
  const keyOf = (name: string): string => (/^[a-z_]\w*$/i.test(name) ? name : JSON.stringify(name));
  const lines = GROUPS.flatMap((group) => {
    const samples = Object.entries(hints[group] ?? {});
    const rows = samples.map(([name, list]) => `    ${keyOf(name)}: ${sourceOf(list)},`);
    return rows.length > 0 ? [`  ${group}: {`, ...rows, "  },"] : [];
  });
  const inputs = hints.inputs ? [`  inputs: ${sourceOf(hints.inputs)},`] : [];
  return ["export const hints = {", ...inputs, ...lines, "};", ""].join("\n");
}
