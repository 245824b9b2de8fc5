import { type AnyEventObject, type AnyMachineSnapshot, getNextTransitions } from "xstate";
import { answersOn, type GuardAnswer, leavesOf } from "../../outline/microsteps.ts";
import { transitionId } from "../../outline/outline.ts";
import { transitionsOn } from "../../xstate-internals.ts";
import type { Subject } from "./timeline.ts";

/** What would become of an event, and all of its payloads of which the same would. */
export interface Fate {
  readonly events: readonly AnyEventObject[];
  /** None if no guard lets the event through, and several if parallel regions take it. */
  readonly transitions: readonly string[];
  readonly isAllowed: boolean;
  /** The guards that were asked, in order. */
  readonly answers: readonly GuardAnswer[];
  /** Why the first of the events is refused, in the subject's words. */
  readonly refusal: string | null;
  /** A guard threw, as one does for want of a payload. */
  readonly isUnknown: boolean;
}

/** An event that the active states handle. */
export interface Offer {
  readonly eventType: string;
  /** Its transitions, in the order tried. */
  readonly transitions: readonly string[];
  /** Null where the policy forbids asking. */
  readonly fates: readonly Fate[] | null;
}

/** Asks the guards and runs no action, so nothing is learnt of what an event would turn up. */
function fateOf(subject: Subject, snapshot: AnyMachineSnapshot, event: AnyEventObject): Fate {
  const fate = { events: [event], transitions: [], answers: [], isAllowed: false, refusal: null };
  try {
    const chosen = transitionsOn(snapshot, event);
    const transitions = chosen.map(transitionId);
    const isAllowed = transitions.some((id) => !subject.chart.transitions.get(id)!.refusal);
    const answers = answersOn(leavesOf(snapshot), event.type, chosen);
    return { ...fate, transitions, answers, isAllowed, isUnknown: false };
  } catch {
    return { ...fate, isUnknown: true };
  }
}

function fatesOf(subject: Subject, snapshot: AnyMachineSnapshot, events: AnyEventObject[]): Fate[] {
  const fates = new Map<string, Fate>();
  for (const event of events) {
    const fate = fateOf(subject, snapshot, event);
    const key = String([fate.isUnknown, ...fate.transitions]);
    const alike = fates.get(key);
    fates.set(key, alike ? { ...alike, events: [...alike.events, event] } : fate);
  }
  const explained = (fate: Fate): Fate => {
    const hop = { before: snapshot, event: fate.events[0]!, after: snapshot };
    const isRefused = !fate.isAllowed && !fate.isUnknown;
    return { ...fate, refusal: (isRefused && subject.explainRefusal?.(hop)) || null };
  };
  return [...fates.values()].map(explained).sort((a, b) => +b.isAllowed - +a.isAllowed);
}

export function offersIn(
  subject: Subject,
  snapshot: AnyMachineSnapshot,
  mayAsk: (eventType: string) => boolean,
): Offer[] {
  if (snapshot.status !== "active") return [];
  const next = getNextTransitions(snapshot);
  const events = subject.eventsToTry(snapshot);
  return [...new Set(events.map(({ type }) => type))].map((eventType) => {
    const own = events.filter(({ type }) => type === eventType);
    return {
      eventType,
      transitions: next.filter((each) => each.eventType === eventType).map(transitionId),
      fates: mayAsk(eventType) ? fatesOf(subject, snapshot, own) : null,
    };
  });
}
