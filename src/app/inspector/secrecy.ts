import type { SnapshotFrom } from "xstate";
import type { GameSnapshot, Seat, Viewer } from "../../../machines/match/game.ts";
import { actingSeat } from "../../../machines/match/match.ts";
import { viewerOf } from "../../../machines/table/context.ts";
import type { tableMachine } from "../../../machines/table/machine.ts";
import { changesBetween, leavesIn } from "../../statecharts/inspector/history/changes.ts";
import { plain } from "../../statecharts/inspector/history/plain.ts";
import type { SecrecyPolicy } from "../../statecharts/inspector/history/policy.ts";
import type { TracedHop, Timeline } from "../../statecharts/inspector/history/timeline.ts";
import { readEventType } from "../../statecharts/xstate-internals.ts";
import { contextFor, type GameSubject, matchIn } from "./subjects.ts";

// All that the inspector hides of a real match is decided in this file.

/** Whose eyes the inspector has at a real table. */
export const inspectorsViewer = (table: SnapshotFrom<typeof tableMachine>): Viewer =>
  table.matches("covered") || table.matches("botTurn") ? "public" : viewerOf(table.context);

const sees = (viewer: Viewer, seat: Seat | null): boolean =>
  seat === null || viewer === "all" || viewer === seat;

/** Whether a match has visibly moved on. Choosing, cancelling and putting back are not moving on. */
const hasMovedOn = (from: GameSnapshot, to: GameSnapshot): boolean =>
  to.context.moves.length !== from.context.moves.length ||
  to.context.turn !== from.context.turn ||
  (!to.hasTag("midMove") && JSON.stringify(to.value) !== JSON.stringify(from.value));

/** While another seat is in a private state or has second thoughts, the log just stands still. */
function hopsSeen(subject: GameSubject, viewer: Viewer, { start, hops }: Timeline): boolean[] {
  let lastSeen = matchIn(subject, start).match;
  return hops.map((hop) => {
    const before = matchIn(subject, hop.before).match;
    const after = matchIn(subject, hop.after).match;
    const isPrivate = after.hasTag("private") && !sees(viewer, after.context.turn);
    const isSeen =
      !isPrivate &&
      (sees(viewer, actingSeat(before)) || (after !== before && hasMovedOn(lastSeen, after)));
    if (isSeen && after !== before) lastSeen = after;
    const isTablesOwn = !subject.game && hop.event.type !== "ACT";
    return isSeen || isTablesOwn;
  });
}

function nameFor(viewer: Viewer, players: readonly string[]): string {
  if (viewer === "all") return "Every card";
  return viewer === "public" ? "Public facts only" : `As ${players[viewer]}`;
}

/** Shows of a match or its table no more than the viewer could see by sitting there. */
export function policyFor(
  subject: GameSubject,
  viewer: Viewer,
  players: readonly string[] = [],
): SecrecyPolicy {
  const { game } = subject;
  const isViewersTurn = (snapshot: TracedHop["before"]): boolean =>
    sees(viewer, actingSeat(matchIn(subject, snapshot).match));
  return {
    name: nameFor(viewer, players),
    keeps: (timeline) => hopsSeen(subject, viewer, timeline),
    contextOf: (snapshot) => contextFor(game, snapshot, viewer),
    // Another seat's event keeps only those fields that then lie on the table for all to see.
    eventOf({ before, event, after }, since) {
      if (isViewersTurn(before)) return event;
      const [from, to] = [since, after].map((each) => plain(contextFor(game, each, "public")));
      const shown = leavesIn(changesBetween(from, to).map((change) => change.to));
      const fields = Object.entries(event).filter(([, value]) => shown.includes(value));
      return { type: event.type, ...Object.fromEntries(fields) };
    },
    hides: ({ tags }, { before }) => tags.includes("private") && !isViewersTurn(before),
    // Of the table's guards, only that on a bot's answer looks at any cards.
    mayAsk: (snapshot, type) =>
      isViewersTurn(snapshot) || (!game && readEventType(type).kind !== "done"),
  };
}
