import { useEffect, useState } from "react";
import { useSurroundings } from "../surroundings.ts";
import type { Moment } from "./log.ts";
import type { Cursor, Place } from "./sandbox.ts";

export interface Playback {
  readonly moment: Moment;
  /** The moment's place in the log. */
  readonly index: number;
  readonly step: number;
  readonly mode: Cursor["mode"];
  /** Null at either end. */
  readonly previous: Place | null;
  readonly next: Place | null;
  readonly set: (cursor: Cursor) => void;
  /** Goes to the end of a moment's trace. */
  readonly seek: (index: number) => void;
}

const STEP_MS = 480;
const HURRIED_STEP_MS = 140;
/** With more events waiting than this, a live trace skips to the present. */
const MAX_BACKLOG = 4;

const END = Infinity;

/** Walks through a log a transition at a time. It starts at `first`, or the end, for each new `origin`. */
export function usePlayback(log: readonly Moment[], origin: unknown, first?: Cursor): Playback {
  const { isStill } = useSurroundings();
  const present: Cursor = { at: log.at(-1)!.at, step: END, mode: "live" };
  const [held, setHeld] = useState({ origin, cursor: first ?? present });
  const cursor = held.origin === origin ? held.cursor : (first ?? present);
  if (held.origin !== origin) setHeld({ origin, cursor });
  const set = (cursor: Cursor): void => setHeld({ origin, cursor });

  const index = log.findLastIndex(({ at }) => at <= cursor.at);
  const moment = log[index]!;
  const lastStep = moment.trace.length - 1;
  // The viewer may have changed, and the cursor's own moment have gone from the log.
  const step = moment.at === cursor.at ? Math.min(cursor.step, lastStep) : lastStep;
  const placeAt = (offset: number, within: number): Place | null =>
    log[index + offset] ? { at: log[index + offset]!.at, step: within } : null;
  const previous = step > 0 ? placeAt(0, step - 1) : placeAt(-1, END);
  const next = step < lastStep ? placeAt(0, step + 1) : placeAt(1, 0);
  const mode =
    step === cursor.until ? "paused" : next || cursor.mode === "paused" ? cursor.mode : "live";

  const backlog = log.length - 1 - index;
  const skips = mode === "live" && (isStill() || backlog > MAX_BACKLOG);
  const until = cursor.until;
  const target =
    mode === "paused" || !next ? null : skips ? { ...present, step: until ?? END } : next;
  const hurries = mode === "live" && backlog > 0;
  const delay = skips || (hurries && step === lastStep) ? 0 : hurries ? HURRIED_STEP_MS : STEP_MS;
  const [toAt, toStep] = [target?.at, target?.step];

  useEffect(() => {
    if (toAt === undefined || toStep === undefined) return;
    const onward = { at: toAt, step: toStep, mode, until };
    const timer = setTimeout(() => setHeld({ origin, cursor: onward }), delay);
    return () => clearTimeout(timer);
  }, [origin, toAt, toStep, mode, until, delay]);

  function seek(to: number): void {
    const { at } = log[Math.max(0, Math.min(to, log.length - 1))]!;
    set({ at, step: END, mode: at === present.at ? "live" : "paused" });
  }
  return { moment, index, step, mode, previous, next, set, seek };
}
