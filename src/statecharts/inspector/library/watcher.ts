import { atom } from "nanostores";
import type { AnyActorRef, AnyStateMachine, InspectionEvent } from "xstate";
import { candidateEvents } from "../../paths/events.ts";
import { generatePaths, type Path } from "../../paths/generate.ts";
import type { AnyHints } from "../../paths/hints.ts";
import { builtInEvent, isGivenName } from "../../xstate-internals.ts";
import { hidingNothing } from "../history/policy.ts";
import { Recording } from "../history/recording.ts";
import { drawingsOf, startedWith, type Subject } from "../history/timeline.ts";
import type { Live } from "../use-source.ts";
import { combined, hintsFrom, type LearntHints } from "./hints.ts";

/** An actor that has started. Only a machine can be inspected. */
export interface Watched {
  readonly actor: AnyActorRef;
  readonly name: string;
  readonly parent: Watched | undefined;
  readonly machine?: {
    readonly subject: Subject;
    /** Undefined until it has a first snapshot. */
    readonly live: () => Live | undefined;
    readonly learnt: () => LearntHints;
  };
}

/** Of the actors that have ended, only the latest are kept. */
const MOST_ENDED = 50;

/** Gives the last answer again for as long as the key is the same. */
function latest<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  let last: { key: Key; value: Value } | undefined;
  return (key) => (last = last && last.key === key ? last : { key, value: compute(key) }).value;
}

function watchedMachine(
  title: string,
  machine: AnyStateMachine,
  recording: Recording,
  input: unknown,
  given: AnyHints,
): NonNullable<Watched["machine"]> {
  const learntFrom = latest((read: ReturnType<Recording["read"]>) =>
    hintsFrom(input, read?.hops ?? []),
  );
  const learnt = (): LearntHints => learntFrom(recording.read());
  const hints = (): AnyHints => combined(given, learnt());
  const pathsFor = latest((_samples: number): Path[] => generatePaths(machine, hints()));
  const samples = (): number => Object.values(learnt()).flatMap(Object.values).flat().length;
  const subject: Subject = {
    title,
    ...drawingsOf(machine),
    contextOf: ({ context }) => context,
    eventsToTry: (snapshot) => candidateEvents(snapshot, hints()),
    fresh: () => startedWith(subject, input, "A fresh start"),
    paths: () => pathsFor(samples()),
  };
  const policy = hidingNothing(subject);
  const liveFrom = latest((read: ReturnType<Recording["read"]>) => {
    const timeline = read && { ...read, subject, title: "A copy of this actor" };
    return timeline && { timeline, policy, policyOutside: policy };
  });
  return { subject, live: () => liveFrom(recording.read()), learnt };
}

/** The id that it was given, or else the name of its logic. XState's own ids begin with a number. */
function nameOf({ id, sessionId, src }: AnyActorRef, machine: AnyStateMachine | undefined): string {
  if (id !== sessionId && !/^\d+\./.test(id)) return id;
  return typeof src === "string" && isGivenName(src) ? src : (machine?.id ?? "actor");
}

/** Keeps track of every actor that XState reports. It does little, since it runs at each event. */
export class Watcher {
  /** It is set anew, at most once a frame, on any news. */
  readonly actors = atom<readonly Watched[]>([]);
  readonly #hints: AnyHints;
  readonly #recordings = new WeakMap<object, Recording>();
  readonly #watched = new Map<object, Watched>();
  readonly #namesUsed = new Map<string, number>();
  #isDue = false;

  /** The hints are for the actors that have no parent. */
  constructor(hints: AnyHints = {}) {
    this.#hints = hints;
  }

  readonly hear = (report: InspectionEvent): void => {
    const actor = report.actorRef as AnyActorRef;
    if (report.type === "@xstate.event" && report.event.type === builtInEvent.init) {
      this.#watch(actor, report.event.input, report.sourceRef);
    }
    // An actor that was already running when `system.inspect` was called.
    if (report.type === "@xstate.snapshot") this.#watch(actor, undefined, undefined);
    if ("snapshot" in report && "machine" in report.snapshot) this.#recordingOf(actor).hear(report);
    if (this.#isDue) return;
    this.#isDue = true;
    setTimeout(() => this.#publish(), 16);
  };

  #recordingOf(actor: object): Recording {
    if (!this.#recordings.has(actor)) this.#recordings.set(actor, new Recording());
    return this.#recordings.get(actor)!;
  }

  #watch(actor: AnyActorRef, input: unknown, parentActor: object | undefined): void {
    if (this.#watched.has(actor)) return;
    const logic: AnyStateMachine | undefined = actor.getSnapshot().machine;
    const parent = parentActor && this.#watched.get(parentActor);
    const stem = nameOf(actor, logic);
    const count = (this.#namesUsed.get(stem) ?? 0) + 1;
    this.#namesUsed.set(stem, count);
    const name = count > 1 ? `${stem} ${count}` : stem;
    const hints = parentActor ? {} : this.#hints;
    const machine = logic && watchedMachine(name, logic, this.#recordingOf(actor), input, hints);
    this.#watched.set(actor, { actor, name, parent, machine });
  }

  #publish(): void {
    this.#isDue = false;
    const all = [...this.#watched.values()];
    const ended = all.filter(({ actor }) => actor.getSnapshot().status !== "active");
    for (const { actor } of ended.slice(0, -MOST_ENDED)) this.#watched.delete(actor);
    this.actors.set([...this.#watched.values()]);
  }
}
