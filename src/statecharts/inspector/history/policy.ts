import type { AnyEventObject, AnyMachineSnapshot } from "xstate";
import type { ChartState } from "../../charts/model.ts";
import type { TracedHop, Subject, Timeline } from "./timeline.ts";

/** What the inspector may show of a timeline. The page that holds the inspector decides. */
export interface SecrecyPolicy {
  /** Whose eyes these are: "As Ada". */
  readonly name: string;
  /** For each hop, whether the log has it. The others leave no gap and no blank. */
  keeps(timeline: Timeline): readonly boolean[];
  /** What stands in for a context. */
  contextOf(snapshot: AnyMachineSnapshot): unknown;
  /** A hop's event, less any secret. `since` is the last snapshot that the log has. */
  eventOf(hop: TracedHop, since: AnyMachineSnapshot): AnyEventObject;
  /** Whether a hop's way through a state, and all within it, is left out. */
  hides(state: ChartState, hop: TracedHop): boolean;
  /** Whether the guards' answers to an event that has not been sent may be shown. */
  mayAsk(snapshot: AnyMachineSnapshot, eventType: string): boolean;
}

export const hidingNothing = (subject: Subject): SecrecyPolicy => ({
  name: "Everything",
  keeps: ({ hops }) => hops.map(() => true),
  contextOf: (snapshot) => subject.contextOf(snapshot),
  eventOf: ({ event }) => event,
  hides: () => false,
  mayAsk: () => true,
});
