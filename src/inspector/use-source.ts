import { useStore } from "@nanostores/react";
import { atom } from "nanostores";
import { useMemo, useState } from "react";
import type { AnyEventObject } from "xstate";
import type { Viewer } from "../../machines/match/game.ts";
import { extendDraft } from "../../machines/record/draft.ts";
import type { Session } from "../app/session.ts";
import { GAME_IDS, type GameId } from "../games/load.ts";
import { loadSave } from "../saves/parse.ts";
import type { MachineId } from "../scenarios/index.ts";
import { freshRun, recordedRun, routeTo, snapshotAt } from "./runs.ts";
import { type Sandbox, withEvent, withRun } from "./sandbox.ts";
import type { Run, Subjects } from "./subject.ts";
import { type LiveRuns, useLiveRuns } from "./use-live-runs.ts";
import type { Cursor } from "./use-playback.ts";

/** What the inspector is looking at, and the ways to change that. */
export interface Source {
  readonly run: Run;
  readonly viewer: Viewer;
  /** Null when there is no match at the table. */
  readonly live: LiveRuns | null;
  /** Null while the real match is shown. */
  readonly sandbox: Sandbox | null;
  /** The sandbox stands in for a match that is not there, and leaves the page in sight until used. */
  readonly isBrowsing: boolean;
  readonly problem: string | null;
  /** A copy shows every card, so it is free only once they are no secret. */
  readonly mayCopyMatch: boolean;
  readonly showLive: () => void;
  readonly showSandbox: () => void;
  readonly showMachine: (id: MachineId) => void;
  readonly setShowsAll: (showsAll: boolean) => void;
  readonly open: (run: Run) => void;
  readonly copyMatch: () => void;
  readonly goTo: (goal: string) => void;
  readonly send: (at: number, event: AnyEventObject) => void;
}

/** Closing the inspector loses no branch. */
const kept = atom<Sandbox | null>(null);

/** Beside a replay or a review, that game's finished deals; beside any other page, a fresh deal. */
function standIn(subjects: Subjects, [page, id = ""]: readonly string[]): Run {
  try {
    if (page === "replay" || page === "review") {
      const { record } = loadSave(id);
      return recordedRun(subjects[record.game as GameId], record, "This saved game");
    }
  } catch {
    // The page itself says why the game cannot be opened.
  }
  return freshRun(subjects[GAME_IDS[0]!]);
}

export function useSource(
  session: Session | null,
  subjects: Subjects,
  route: readonly string[],
): Source {
  const [showsAll, setShowsAll] = useState(false);
  const [showsTable, setShowsTable] = useState(false);
  const opened = useStore(kept);
  const [problem, setProblem] = useState<string | null>(null);
  // Going to another page leaves the sandbox, whose table would hide that page.
  const [enteredAt, setEnteredAt] = useState<string | null>(null);
  const isEntered = enteredAt === route.join();

  const live = useLiveRuns(session, subjects, showsAll);
  const fallback = useMemo(
    () => (session ? null : withRun(null, standIn(subjects, route))),
    [session, subjects, route],
  );
  const sandbox = isEntered ? opened : fallback;
  const run = sandbox?.run ?? (showsTable ? live!.table : live!.game);

  function enter(next: Sandbox): void {
    kept.set(next);
    setEnteredAt(route.join());
    setProblem(null);
  }
  const open = (next: Run, cursor?: Cursor): void => enter(withRun(opened, next, cursor));

  function goTo(goal: string): void {
    const found = routeTo(run.subject, goal);
    if (!found) return setProblem(`No generated path reaches ${goal}`);
    open(found.run, { at: found.run.hops.length, step: 0, mode: "live", until: found.step });
  }

  function send(at: number, event: AnyEventObject): void {
    try {
      enter(withEvent(withRun(opened, run), at, event));
    } catch (error) {
      setProblem(`The machine cannot read that event: ${(error as Error).message}`);
    }
  }

  function showMachine(id: MachineId): void {
    if (!sandbox && (id === "table" || id === live!.game.subject.id)) setShowsTable(id === "table");
    else open(opened?.runs.findLast(({ subject }) => subject.id === id) ?? freshRun(subjects[id]));
  }

  function copyMatch(): void {
    const accepted = session!.steps(false).filter(({ refusal }) => !refusal);
    const draft = accepted.reduce(extendDraft, null);
    open(recordedRun(live!.game.subject, session!.record(), "A copy of the match", draft));
  }

  const match = live && snapshotAt(live.game, live.game.hops.length);
  return {
    run,
    viewer: sandbox ? "all" : live!.viewer,
    live,
    sandbox,
    isBrowsing: !isEntered,
    problem,
    mayCopyMatch: Boolean(live?.isRevealed || match?.hasTag("dealOver")),
    showLive: () => {
      setEnteredAt(null);
      setProblem(null);
    },
    showSandbox: () => open(sandbox?.run ?? opened?.run ?? freshRun(run.subject)),
    showMachine,
    setShowsAll,
    open,
    copyMatch,
    goTo,
    send,
  };
}
