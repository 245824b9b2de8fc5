import { useEffect, useState } from "react";
import type { Moment } from "./log.ts";

const SLICE_MS = 8;

/**
 * The states and transitions that a log has been through, or null until they are known.
 * A long log is read a slice at a time, so that the page keeps answering.
 */
export function useCoverage(
  log: readonly Moment[] | null,
  key: unknown,
): ReadonlySet<string> | null {
  const [found, setFound] = useState<{ key: unknown; reached: Set<string> }>();
  useEffect(() => {
    if (!log) return;
    const reached = new Set<string>();
    let timer: ReturnType<typeof setTimeout>;
    function readFrom(index: number): void {
      const deadline = performance.now() + SLICE_MS;
      for (; index < log!.length && performance.now() < deadline; index++) {
        for (const { states, transitions } of log![index]!.trace) {
          for (const id of [...states, ...transitions]) reached.add(id);
        }
      }
      if (index < log!.length) timer = setTimeout(readFrom, 0, index);
      else setFound({ key, reached });
    }
    readFrom(0);
    return () => clearTimeout(timer);
  }, [log, key]);
  // What was reached under one policy must not stay up for a frame before the next.
  return log && found && found.key === key ? found.reached : null;
}
