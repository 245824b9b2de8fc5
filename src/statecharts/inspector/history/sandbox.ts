import { type Actor, type AnyEventObject, assertEvent, assign, createActor, setup } from "xstate";
import { logOf } from "./log.ts";
import { plain } from "./plain.ts";
import { sendAt, snapshotAt, type Subject, type Timeline, timelineOf } from "./timeline.ts";
import { payloadWords } from "./wording.ts";

/** A place in a timeline: after so many hops, and so far through the last one's trace. */
export interface Place {
  readonly at: number;
  readonly step: number;
}

export interface Cursor extends Place {
  /** `live` keeps up with the timeline as it grows, and `playing` goes through it at leisure. */
  readonly mode: "live" | "playing" | "paused";
  /** A step of the present trace at which to pause. */
  readonly until?: number;
}

/** A timeline, and where its playback starts: by default at the end. */
export interface Bookmark {
  readonly timeline: Timeline;
  readonly cursor?: Cursor;
}

type SandboxEvent =
  | { type: "OPEN"; bookmark: Bookmark; replaces?: Timeline | undefined }
  | { type: "LEAVE" };

const sandboxMachine = setup({
  types: {} as {
    context: { timelines: readonly Timeline[]; bookmark: Bookmark | null };
    events: SandboxEvent;
  },
  actions: {
    shelve: assign(({ context, event }) => {
      assertEvent(event, "OPEN");
      const { bookmark, replaces } = event;
      const kept = context.timelines.map((each) => (each === replaces ? bookmark.timeline : each));
      return { bookmark, timelines: [...new Set([...kept, bookmark.timeline])] };
    }),
  },
}).createMachine({
  id: "sandbox",
  context: { timelines: [], bookmark: null },
  initial: "away",
  on: { OPEN: { target: ".entered", actions: "shelve" } },
  states: { away: {}, entered: { on: { LEAVE: "away" } } },
});

/** The timelines opened so far. The page keeps it, so that closing the inspector loses none. */
export type Sandbox = Actor<typeof sandboxMachine>;

export const createSandbox = (): Sandbox => createActor(sandboxMachine).start();

function trySend(timeline: Timeline, at: number, event: AnyEventObject): Timeline {
  const before = snapshotAt(timeline, at);
  if (before.status !== "active") throw new Error("The machine has finished");
  try {
    const grown = sendAt(timeline, at, event);
    const { status } = snapshotAt(grown, at + 1);
    if (status === "stopped" || status === "error") throw new Error("it would stop the machine");
    const moment = logOf(grown).at(-1)!;
    // Read what the panels will read, so that a fault comes here and not while they are drawn.
    JSON.stringify([moment.refusal, moment.changes, moment.offers.length]);
    return grown;
  } catch (cause) {
    const sample = timeline.subject.eventsToTry(before).find(({ type }) => type === event.type);
    const lacksPayload = !payloadWords(event);
    if (lacksPayload && sample && payloadWords(sample)) {
      throw new Error(`${event.type} needs a payload, such as ${JSON.stringify(plain(sample))}`, {
        cause,
      });
    }
    const advice = lacksPayload ? ". If it needs a payload, type that after its name, as JSON" : "";
    throw new Error(`The machine cannot take that event: ${(cause as Error).message}${advice}`, {
      cause,
    });
  }
}

/** An event at the end grows a timeline, and one in the past starts a branch. Throws if it cannot be taken. */
export function sendInSandbox(
  sandbox: Sandbox,
  timeline: Timeline,
  at: number,
  event: AnyEventObject,
): void {
  const grown = trySend(timeline, at, event);
  const cursor: Cursor = { at: at + 1, step: 0, mode: "live" };
  if (at === timeline.hops.length) {
    return sandbox.send({
      type: "OPEN",
      bookmark: { timeline: grown, cursor },
      replaces: timeline,
    });
  }
  const branch = { ...grown, title: `Branch after event ${at}` };
  sandbox.send({ type: "OPEN", bookmark: { timeline } });
  sandbox.send({ type: "OPEN", bookmark: { timeline: branch, cursor } });
}

/** The shortest ready-made way to a state or transition, pausing on the step that gets there. */
export function routeTo(subject: Subject, goal: string): Bookmark | undefined {
  const routes = subject.paths().flatMap((path): Bookmark | [] => {
    const whole = timelineOf(subject, path);
    for (const { at, trace } of logOf(whole)) {
      const until = trace.findIndex(({ states, transitions }) =>
        [subject.chart.root.id, ...states, ...transitions].includes(goal),
      );
      if (until < 0) continue;
      const timeline = { ...whole, title: `To ${goal}`, hops: whole.hops.slice(0, at) };
      return { timeline, cursor: { at, step: 0, mode: "live", until } };
    }
    return [];
  });
  return routes.sort((a, b) => a.cursor!.at - b.cursor!.at)[0];
}
