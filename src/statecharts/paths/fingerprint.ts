import type { AnyHints } from "./hints.ts";
import type { Visit } from "./visit.ts";

/** In characters. It stops a context that grows with every event from filling the memory. */
const MOST_GROWTH = 20_000;

const spelledOut = (_key: string, value: unknown): unknown => {
  if (value instanceof Map || value instanceof Set) return [...value];
  return typeof value === "bigint" ? `${value}n` : value;
};

/** Equal for equal positions. Undefined for a context that holds a cycle, and so cannot be compared. */
export function fingerprintOf({ after, spent }: Visit, hints: AnyHints): string | undefined {
  const history = Object.values(after.historyValue).map((nodes) => nodes.map(({ id }) => id));
  const ended = spent.map(({ eventType }) => eventType);
  try {
    return JSON.stringify(
      [after.value, history, ended, hints.detail?.(after) ?? after.context],
      spelledOut,
    );
  } catch {
    return undefined;
  }
}

/** A search goes no further from a position whose fingerprint is longer than this. */
export const longestFingerprint = (starts: readonly Visit[], hints: AnyHints): number =>
  Math.max(0, ...starts.map((start) => fingerprintOf(start, hints)?.length ?? 0)) + MOST_GROWTH;
