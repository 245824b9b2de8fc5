import { useSelector } from "@xstate/react";
import { useState } from "react";
import type { AnyEventObject } from "xstate";
import type { SecrecyPolicy } from "./history/policy.ts";
import { type Bookmark, routeTo, type Sandbox, sendInSandbox } from "./history/sandbox.ts";
import { snapshotAt, type Subject, type Timeline } from "./history/timeline.ts";

/** A running machine, and what may be shown of it. */
export interface Live {
  readonly timeline: Timeline;
  readonly policy: SecrecyPolicy;
  /** For another site, which keeps whatever it is sent. */
  readonly policyOutside: SecrecyPolicy;
}

export interface Sources {
  /** The machines to choose among. */
  readonly subjects: readonly Subject[];
  /** The one of them that is watched, if any is running. */
  readonly live: Live | null;
  /** Those that could be watched. */
  readonly running: readonly Subject[];
  readonly onWatch: (subject: Subject) => void;
  /** Shown when nothing is running. The sandbox is not entered until it is used. */
  readonly standIn?: Bookmark | null;
  readonly sandbox: Sandbox;
}

/** What the inspector is looking at, and the ways to change that. */
export interface Source {
  readonly timeline: Timeline;
  /** Null while a running machine is shown. */
  readonly bookmark: Bookmark | null;
  readonly isEntered: boolean;
  /** The sandbox's timelines. */
  readonly shelf: readonly Timeline[];
  readonly problem: string | null;
  readonly showLive: () => void;
  readonly showSandbox: () => void;
  readonly showSubject: (subject: Subject) => void;
  readonly open: (make: () => Timeline) => void;
  readonly goTo: (goal: string) => void;
  readonly send: (at: number, event: AnyEventObject) => void;
}

export function useSource({ live, running, onWatch, standIn, sandbox }: Sources): Source {
  const state = useSelector(sandbox, (snapshot) => snapshot);
  const [problem, setProblem] = useState<string | null>(null);
  const isEntered = state.matches("entered");
  const { timelines } = state.context;
  const bookmark = isEntered ? state.context.bookmark : live ? null : standIn!;
  const { timeline } = bookmark ?? live!;
  const { subject } = timeline;

  /** Each of these runs the machine's own code, which may throw. */
  function attempt(action: () => void): void {
    try {
      action();
      setProblem(null);
    } catch (error) {
      setProblem((error as Error).message);
    }
  }
  const open = (make: () => Timeline): void =>
    attempt(() => sandbox.send({ type: "OPEN", bookmark: { timeline: make() } }));
  const latestOf = (wanted: Subject): Timeline =>
    timelines.findLast((each) => each.subject === wanted) ?? wanted.fresh();

  return {
    timeline,
    bookmark,
    isEntered,
    shelf: bookmark ? [...new Set([...timelines, timeline])] : timelines,
    problem,
    showLive: () =>
      attempt(() => {
        if (running.includes(subject)) onWatch(subject);
        sandbox.send({ type: "LEAVE" });
      }),
    showSandbox: () => open(() => bookmark?.timeline ?? latestOf(subject)),
    showSubject: (wanted) =>
      !bookmark && running.includes(wanted) ? onWatch(wanted) : open(() => latestOf(wanted)),
    open,
    goTo: (goal) =>
      attempt(() => {
        const route = routeTo(subject, goal);
        if (!route) throw new Error(`No generated path reaches ${goal}`);
        sandbox.send({ type: "OPEN", bookmark: route });
      }),
    send: (at, event) =>
      attempt(() => {
        const read = subject.readTyped?.(event, snapshotAt(timeline, at)) ?? event;
        sendInSandbox(sandbox, timeline, at, read);
      }),
  };
}
