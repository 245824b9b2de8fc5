import type { AnyEventObject, AnyMachineSnapshot, SnapshotFrom, StateValue } from "xstate";
import type { GameSnapshot, Seat, Viewer } from "../../machines/match/game.ts";
import { actingSeat } from "../../machines/match/match.ts";
import { step } from "../../machines/match/step.ts";
import { viewerOf } from "../../machines/table/context.ts";
import type { tableMachine } from "../../machines/table/machine.ts";
import { activeStates, type Microstep, microstepsOf } from "../statecharts/outline/microsteps.ts";
import type { Hop } from "../statecharts/paths/guide.ts";
import { type Change, changesBetween, leavesIn } from "./changes.ts";
import { type Offer, offersIn } from "./offers.ts";
import { factsOf, matchIn, type Run, type Subject } from "./subject.ts";

// All of the inspector's secrecy is in this file: its panels are handed moments, and no snapshot.

export type TraceStep = Pick<Microstep, "transitions" | "states"> & {
  readonly verdicts: Microstep["answers"];
};

/** Whose eyes the inspector has at a real table. */
export const inspectorsViewer = (table: SnapshotFrom<typeof tableMachine>): Viewer =>
  table.matches("covered") || table.matches("botTurn") ? "public" : viewerOf(table.context);

const sees = (viewer: Viewer, seat: Seat | null): boolean =>
  seat === null || viewer === "all" || viewer === seat;

const isPrivateTo = (viewer: Viewer, match: GameSnapshot): boolean =>
  match.hasTag("private") && !sees(viewer, match.context.turn);

const traces = new WeakMap<Hop, readonly TraceStep[]>();

function wholeTrace(hop: Hop): readonly TraceStep[] {
  if (!traces.has(hop)) {
    const microsteps = microstepsOf(hop.before, hop.event);
    traces.set(
      hop,
      microsteps.map(({ transitions, answers, states }) => ({
        transitions,
        verdicts: answers,
        states,
      })),
    );
  }
  return traces.get(hop)!;
}

/** The start of a run or one event in it, as far as a viewer may know of it. */
export class Moment {
  /** How many of the run's hops have been made. It counts unseen ones, so it is never shown. */
  readonly at: number;
  readonly #run: Run;
  readonly #viewer: Viewer;
  readonly #previous: Moment | undefined;

  constructor(run: Run, viewer: Viewer, at: number, previous?: Moment) {
    this.at = at;
    this.#run = run;
    this.#viewer = viewer;
    this.#previous = previous;
  }

  get #subject(): Subject {
    return this.#run.subject;
  }

  get #hop(): Hop | undefined {
    return this.#run.hops[this.at - 1];
  }

  get #snapshot(): AnyMachineSnapshot {
    return this.#hop?.after ?? this.#run.start;
  }

  /** Whether the event was the viewer's own, or nobody's. */
  get #isOpen(): boolean {
    const { match } = matchIn(this.#subject, this.#hop?.before ?? this.#run.start);
    return sees(this.#viewer, actingSeat(match));
  }

  #changesFor(viewer: Viewer): Change[] {
    if (!this.#previous) return [];
    const factsAt = (moment: Moment): object => factsOf(this.#subject, moment.#snapshot, viewer);
    return changesBetween(factsAt(this.#previous), factsAt(this));
  }

  /** The player whose turn it was, if it was anyone's. */
  get player(): string | null {
    const { game } = this.#subject;
    const seat = game && this.#hop ? actingSeat(this.#hop.before) : null;
    return seat === null ? null : this.#hop!.before.context.players[seat];
  }

  /** Another seat's event keeps only those fields that then lie on the table for all to see. */
  get event(): AnyEventObject | null {
    const event = this.#hop?.event;
    if (!event || this.#isOpen) return event ?? null;
    const shown = leavesIn(this.#changesFor("public").map(({ to }) => to));
    const fields = Object.entries(event).filter(([, value]) => shown.includes(value));
    return { type: event.type, ...Object.fromEntries(fields) };
  }

  get refusal(): string | null {
    const [{ game }, hop] = [this.#subject, this.#hop];
    if (!hop || hop.after !== hop.before) return null;
    return game ? step(game, hop.before, hop.event).refusal : "The table takes no notice";
  }

  get changes(): Change[] {
    return this.#changesFor(this.#viewer);
  }

  get facts(): object {
    return factsOf(this.#subject, this.#snapshot, this.#viewer);
  }

  get value(): StateValue {
    return this.#snapshot.value;
  }

  /** Each transition taken, in order, and never empty. Another seat's private states are left out. */
  get trace(): readonly TraceStep[] {
    const hop = this.#hop;
    if (!hop) return [{ transitions: [], verdicts: [], states: activeStates(this.#snapshot) }];
    if (this.#isOpen) return wholeTrace(hop);
    const { lineage, transitions } = this.#subject.chart;
    const isPublic = (state: string): boolean =>
      !lineage.get(state)!.some(({ tags }) => tags.includes("private"));
    const startsInPublic = (id: string): boolean => isPublic(transitions.get(id)!.source);
    return wholeTrace(hop)
      .filter(({ states }) => states.every(isPublic))
      .map((taken) => ({
        transitions: taken.transitions.filter(startsInPublic),
        verdicts: taken.verdicts.filter(({ transition }) => startsInPublic(transition)),
        states: taken.states,
      }));
  }

  /** What could be sent next. Only the seat that must move may learn what the guards would say. */
  get offers(): Offer[] {
    const { match } = matchIn(this.#subject, this.#snapshot);
    const isEntitled = sees(this.#viewer, actingSeat(match));
    // Of the table's guards, only that on a bot's answer looks at any cards.
    const mayAsk = (type: string): boolean =>
      isEntitled || (!this.#subject.game && !type.startsWith("xstate.done"));
    return offersIn(this.#subject, this.#snapshot, mayAsk);
  }
}

/** Whether a match has visibly moved on. Choosing, cancelling and putting back are not moving on. */
const hasMovedOn = (from: GameSnapshot, to: GameSnapshot): boolean =>
  to.context.moves.length !== from.context.moves.length ||
  to.context.turn !== from.context.turn ||
  (!to.hasTag("midMove") && JSON.stringify(to.value) !== JSON.stringify(from.value));

/**
 * The moments of a run that a viewer may know of. The others leave no gap and no blank, for
 * those would tell too: while another seat is in a private state, the log just stands still.
 */
export function logOf(run: Run, viewer: Viewer): Moment[] {
  const { subject, start, hops } = run;
  const log = [new Moment(run, viewer, 0)];
  let lastSeen = matchIn(subject, start).match;
  hops.forEach((hop, index) => {
    const before = matchIn(subject, hop.before).match;
    const after = matchIn(subject, hop.after).match;
    const isSeen =
      !isPrivateTo(viewer, after) &&
      (sees(viewer, actingSeat(before)) || (after !== before && hasMovedOn(lastSeen, after)));
    if (isSeen && after !== before) lastSeen = after;
    const isTablesOwn = !subject.game && hop.event.type !== "ACT";
    if (isSeen || isTablesOwn) log.push(new Moment(run, viewer, index + 1, log.at(-1)));
  });
  return log;
}
