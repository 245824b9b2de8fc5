import type { AnyMachineSnapshot, InspectedMicrostepEvent, InspectionEvent } from "xstate";
import { readMicrosteps } from "../../outline/microsteps.ts";
import { builtInEvent } from "../../xstate-internals.ts";
import type { TracedHop, Timeline } from "./timeline.ts";

/** On reaching this many, the older half is forgotten, so that a page can run for days. */
export const MOST_HOPS = 10_000;

type Recorded = Omit<Timeline, "subject" | "title">;

/** What one machine actor has been through, from what XState's `inspect` reports of it. */
export class Recording {
  #origin: Omit<Recorded, "hops"> | undefined;
  #hops: TracedHop[] = [];
  #reports: InspectedMicrostepEvent[] = [];
  #read: Recorded | undefined;

  /** Give `start` for an actor that is already running. */
  constructor(start?: AnyMachineSnapshot) {
    this.#origin = start && { start };
  }

  hear(report: InspectionEvent): void {
    if (report.type === "@xstate.microstep") this.#reports.push(report);
    if (report.type !== "@xstate.snapshot") return;
    const { event } = report;
    const after = report.snapshot as AnyMachineSnapshot;
    const reports = this.#reports.splice(0);
    this.#read = undefined;
    // React's strict mode starts an actor twice.
    if (!this.#origin || event.type === builtInEvent.init) {
      this.#origin = { start: after, opening: readMicrosteps(undefined, reports) };
      this.#hops = [];
      return;
    }
    const before = this.#hops.at(-1)?.after ?? this.#origin.start;
    this.#hops.push({ before, event, after, microsteps: readMicrosteps(before, reports) });
    if (this.#hops.length < MOST_HOPS) return;
    this.#origin = { start: this.#hops.splice(0, MOST_HOPS / 2).at(-1)!.after };
  }

  /** The same object until there is news, and undefined until the actor has started. */
  readonly read = (): Recorded | undefined =>
    (this.#read ??= this.#origin && { ...this.#origin, hops: [...this.#hops] });
}
