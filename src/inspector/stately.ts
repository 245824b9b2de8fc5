import { createBrowserInspector } from "@statelyai/inspect";
import type { AnyActorRef } from "xstate";
import type { Moment } from "./log.ts";
import type { Run } from "./subject.ts";

/** How much of a long history is sent on connecting. */
const BACKLOG = 200;

export interface StatelyLink {
  /** Sends whatever in the log has not been sent. */
  update(run: Run, log: readonly Moment[]): void;
  close(): void;
}

/**
 * Opens Stately's inspector in a window, or gives null if the browser blocks it. The library's own
 * `inspect` would post the whole context, so it is handed moments instead and never sees an actor.
 */
export function connectStately(url: string): StatelyLink | null {
  const inspector = createBrowserInspector({
    url,
    maxDeferredEvents: Infinity,
    serialize: (message) => JSON.parse(JSON.stringify(message)),
  });
  if (!inspector.adapter.targetWindow) return null;
  let sessions = 0;
  let sent: { run: Run; at: number } | undefined;

  function update(run: Run, log: readonly Moment[]): void {
    const carriesOn =
      sent?.run.start === run.start && sent.run.hops[sent.at - 1] === run.hops[sent.at - 1];
    const news = carriesOn ? log.filter(({ at }) => at > sent!.at) : log.slice(-BACKLOG);
    if (!carriesOn) sessions++;
    const sessionId = `${run.subject.id}:${sessions}`;
    for (const moment of news) {
      const snapshot = { status: "active" as const, value: moment.value, context: moment.facts };
      if (carriesOn || moment !== news[0]) {
        const event = moment.event!;
        inspector.event(sessionId, event);
        inspector.snapshot(sessionId, snapshot, { event });
      } else {
        const standIn = { sessionId, logic: run.subject.guide.machine };
        inspector.actor(standIn as unknown as AnyActorRef, snapshot);
      }
    }
    sent = { run, at: log.at(-1)!.at };
  }

  return { update, close: () => inspector.stop() };
}
