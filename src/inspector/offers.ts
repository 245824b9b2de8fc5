import { type AnyEventObject, type AnyMachineSnapshot, getNextTransitions } from "xstate";
import { step } from "../../machines/match/step.ts";
import { leavesOf, type GuardAnswer, answersOn } from "../statecharts/outline/microsteps.ts";
import { transitionId } from "../statecharts/outline/outline.ts";
import { transitionsOn } from "../statecharts/xstate-internals.ts";
import { matchIn, type Subject } from "./subject.ts";

/** The payloads of one event that meet the same fate. */
export interface Outcome {
  readonly events: readonly AnyEventObject[];
  /** Null if no guard lets the event through. */
  readonly transition: string | null;
  readonly isAllowed: boolean;
  /** The guards that were asked, in order. */
  readonly verdicts: readonly GuardAnswer[];
  /** What the game says to the first of the events, if it refuses. */
  readonly refusal: string | null;
}

/** An event that the active states handle. */
export interface Offer {
  readonly eventType: string;
  /** Its transitions, in the order tried. */
  readonly transitions: readonly string[];
  /** Null where the answers would tell of cards that the viewer may not see. */
  readonly outcomes: readonly Outcome[] | null;
}

/**
 * The guide picks its payloads by looking at hidden cards, so where an event carries a move only
 * the name of its field is taken from the guide, and every move in the game is tried.
 */
function eventsToTry(
  subject: Subject,
  snapshot: AnyMachineSnapshot,
  type: string,
): AnyEventObject[] {
  const { game, match } = matchIn(subject, snapshot);
  const samples = subject.guide.payloads[type]?.(snapshot) ?? [{}];
  const field = Object.keys(samples[0] ?? {})[0];
  const moves = game.moves.filter((move) => field && game.moveEvent(move, match)[field] === move);
  const payloads = moves.length > 0 ? moves.map((move) => ({ [field!]: move })) : samples;
  return payloads.map((payload) => ({ type, ...payload }));
}

/** Asks the guards and runs no action, so nothing is learnt of what a move would turn up. */
function outcomesOf(subject: Subject, snapshot: AnyMachineSnapshot, type: string): Outcome[] {
  const outcomes = new Map<string | null, Outcome & { events: AnyEventObject[] }>();
  for (const event of eventsToTry(subject, snapshot, type)) {
    const taken = transitionsOn(snapshot, event);
    const transition = taken[0] ? transitionId(taken[0]) : null;
    if (!outcomes.has(transition)) {
      const isAllowed = transition !== null && !subject.chart.transitions.get(transition)!.refusal;
      outcomes.set(transition, {
        events: [],
        transition,
        isAllowed,
        verdicts: answersOn(leavesOf(snapshot), type, taken),
        refusal: isAllowed || !subject.game ? null : step(subject.game, snapshot, event).refusal,
      });
    }
    outcomes.get(transition)!.events.push(event);
  }
  return [...outcomes.values()].sort((a, b) => Number(b.isAllowed) - Number(a.isAllowed));
}

export function offersIn(
  subject: Subject,
  snapshot: AnyMachineSnapshot,
  mayAsk: (eventType: string) => boolean,
): Offer[] {
  const next = getNextTransitions(snapshot).filter(({ eventType }) => eventType !== "");
  return [...new Set(next.map(({ eventType }) => eventType))].map((eventType) => ({
    eventType,
    transitions: next.filter((each) => each.eventType === eventType).map(transitionId),
    outcomes: mayAsk(eventType) ? outcomesOf(subject, snapshot, eventType) : null,
  }));
}
