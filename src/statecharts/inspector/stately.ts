import { createInspector } from "@statelyai/inspect";
import type { AnyActorRef, AnyEventObject } from "xstate";
import type { Moment } from "./history/log.ts";
import { plain } from "./history/plain.ts";
import type { Timeline } from "./history/timeline.ts";

/** How much of a long history is sent on connecting. */
const BACKLOG = 200;

export interface StatelyLink {
  /** Sends whatever in the log has not been sent. */
  update(timeline: Timeline, log: readonly Moment[]): void;
  close(): void;
}

const CLOSED_CHECK_MS = 500;

/**
 * Opens Stately's inspector in a window, or gives null if the browser blocks it. The library's own
 * `inspect` would post the whole context, so it is handed moments instead and never sees an actor.
 * Its own window adapter would post all that it was ever given to any page that greets this one.
 */
export function connectStately(url: string, onClosed: () => void): StatelyLink | null {
  const { origin } = new URL(url);
  const popup = window.open(url);
  if (!popup) return null;
  const post = (message: object): void =>
    popup.postMessage(JSON.parse(JSON.stringify(message)), origin);
  const inspector = createInspector(
    { send: post },
    { serializationDepthLimit: Number.MAX_SAFE_INTEGER },
  );
  let isListening = false;
  let sessions = 0;
  let latest: Parameters<StatelyLink["update"]> | undefined;
  let sent: { timeline: Timeline; at: number } | undefined;

  function onGreeting({ source, data }: MessageEvent): void {
    if (source !== popup || data?.type !== "@statelyai.connected") return;
    isListening = true;
    sent = undefined;
    if (latest) update(...latest);
  }
  addEventListener("message", onGreeting);
  // A window of another site sends no word when it closes.
  const watch = setInterval(() => popup.closed && onClosed(), CLOSED_CHECK_MS);

  function close(): void {
    removeEventListener("message", onGreeting);
    clearInterval(watch);
    post({ type: "@statelyai.disconnected" });
  }

  function update(timeline: Timeline, log: readonly Moment[]): void {
    latest = [timeline, log];
    if (!isListening) return;
    const carriesOn =
      sent?.timeline.start === timeline.start &&
      sent.timeline.hops[sent.at - 1] === timeline.hops[sent.at - 1];
    const news = carriesOn ? log.filter(({ at }) => at > sent!.at) : log.slice(-BACKLOG);
    if (!carriesOn) sessions++;
    const sessionId = `${timeline.subject.chart.root.id}:${sessions}`;
    for (const moment of news) {
      const snapshot = { status: "active" as const, value: moment.value, context: moment.context };
      if (carriesOn || moment !== news[0]) {
        const event = plain(moment.event) as AnyEventObject;
        inspector.event(sessionId, event);
        inspector.snapshot(sessionId, snapshot, { event });
      } else {
        const standIn = { sessionId, logic: timeline.subject.machine };
        inspector.actor(standIn as unknown as AnyActorRef, snapshot);
      }
    }
    sent = { timeline, at: log.at(-1)!.at };
  }

  return { update, close };
}
