import type { AnyEventObject, AnyMachineSnapshot, StateValue } from "xstate";
import { activeStates, type Microstep, microstepsOf } from "../../outline/microsteps.ts";
import { type Change, changesBetween } from "./changes.ts";
import { type Offer, offersIn } from "./offers.ts";
import { type Plain, plain } from "./plain.ts";
import { hidingNothing, type SecrecyPolicy } from "./policy.ts";
import { type TracedHop, snapshotAt, type Timeline } from "./timeline.ts";

// The chart and the panels are handed moments, and no snapshot, so they show only what a policy allows.

export interface TraceStep extends Pick<Microstep, "transitions" | "answers" | "states"> {
  /** The type of the event that the machine raised for itself, if this step answers one. */
  readonly raised?: string;
}

const traceOf = (microsteps: readonly Microstep[]): TraceStep[] =>
  microsteps.map(({ event, transitions, answers, states }, index) => ({
    transitions,
    answers,
    states,
    ...(index > 0 && event.type !== microsteps[index - 1]!.event.type && { raised: event.type }),
  }));

const traces = new WeakMap<TracedHop, readonly TraceStep[]>();

function wholeTrace(hop: TracedHop): readonly TraceStep[] {
  if (!traces.has(hop)) {
    traces.set(hop, traceOf(hop.microsteps ?? microstepsOf(hop.before, hop.event)));
  }
  return traces.get(hop)!;
}

/** The start of a timeline or one event in it, as far as a policy lets it be known. */
export class Moment {
  /** How many of the timeline's hops have passed. It counts hidden ones, so it is never shown. */
  readonly at: number;
  readonly #timeline: Timeline;
  readonly #policy: SecrecyPolicy;
  readonly #since: AnyMachineSnapshot;

  constructor(timeline: Timeline, policy: SecrecyPolicy, at: number, previous = at) {
    this.at = at;
    this.#timeline = timeline;
    this.#policy = policy;
    this.#since = snapshotAt(timeline, previous);
  }

  get #hop(): TracedHop | undefined {
    return this.#timeline.hops[this.at - 1];
  }

  get #snapshot(): AnyMachineSnapshot {
    return snapshotAt(this.#timeline, this.at);
  }

  get sender(): string | null {
    return (this.#hop && this.#timeline.subject.senderOf?.(this.#hop)) ?? null;
  }

  /** Null at the start. */
  get event(): AnyEventObject | null {
    return this.#hop ? this.#policy.eventOf(this.#hop, this.#since) : null;
  }

  /** Why the event was turned down, if it was. One that only sets off an effect is not. */
  get refusal(): string | null {
    const [hop, { subject }] = [this.#hop, this.#timeline];
    if (!hop || hop.after !== hop.before) return null;
    const { transitions, answers } = wholeTrace(hop)[0] ?? { transitions: [], answers: [] };
    const reasons = transitions.map((id) => subject.chart.transitions.get(id)!.refusal);
    if (reasons.includes(null)) return null;
    const plainly = answers.length > 0 ? "No guard lets it through" : "No active state handles it";
    return subject.explainRefusal?.(hop) ?? reasons[0] ?? plainly;
  }

  get context(): Plain {
    return plain(this.#policy.contextOf(this.#snapshot));
  }

  get changes(): Change[] {
    return changesBetween(plain(this.#policy.contextOf(this.#since)), this.context);
  }

  get value(): StateValue {
    return this.#snapshot.value;
  }

  get status(): AnyMachineSnapshot["status"] {
    return this.#snapshot.status;
  }

  /** Each transition taken, in order, and never empty. */
  get trace(): readonly TraceStep[] {
    const [hop, { subject, opening = [] }] = [this.#hop, this.#timeline];
    const { lineage, transitions } = subject.chart;
    const isShown = (state: string): boolean =>
      !hop || !lineage.get(state)!.some((each) => this.#policy.hides(each, hop));
    const startsInSight = (id: string): boolean => isShown(transitions.get(id)!.source);
    const steps = (hop ? wholeTrace(hop) : traceOf(opening))
      .filter(({ states }) => states.every(isShown))
      .map((step) => ({
        ...step,
        transitions: step.transitions.filter(startsInSight),
        answers: step.answers.filter(({ transition }) => startsInSight(transition)),
      }));
    if (steps.length > 0) return steps;
    return [{ transitions: [], answers: [], states: activeStates(this.#snapshot).filter(isShown) }];
  }

  /** What could be sent next. */
  get offers(): Offer[] {
    const snapshot = this.#snapshot;
    return offersIn(this.#timeline.subject, snapshot, (type) =>
      this.#policy.mayAsk(snapshot, type),
    );
  }
}

/** The moments of a timeline that a policy lets be known. */
export function logOf(timeline: Timeline, policy = hidingNothing(timeline.subject)): Moment[] {
  const log = [new Moment(timeline, policy, 0)];
  policy.keeps(timeline).forEach((isKept, index) => {
    if (isKept) log.push(new Moment(timeline, policy, index + 1, log.at(-1)!.at));
  });
  return log;
}
