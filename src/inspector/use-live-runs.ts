import { useStore } from "@nanostores/react";
import { useSelector } from "@xstate/react";
import { atom } from "nanostores";
import { useEffect, useMemo, useState } from "react";
import type { AnyMachineSnapshot } from "xstate";
import type { Viewer } from "../../machines/match/game.ts";
import type { Session } from "../app/session.ts";
import type { GameId } from "../games/load.ts";
import type { Hop } from "../statecharts/paths/guide.ts";
import { inspectorsViewer } from "./log.ts";
import type { Run, Subjects } from "./subject.ts";
import { useHasPainted } from "./use-has-painted.ts";

export interface LiveRuns {
  readonly game: Run;
  readonly table: Run;
  readonly viewer: Viewer;
  readonly isRevealed: boolean;
}

const NEVER = atom(false);

/** The session keeps no history of its table, so this one begins when the inspector opens. */
function useTableRun(session: Session | null, subjects: Subjects): Run | undefined {
  const opening = useMemo(
    (): Run | undefined =>
      session
        ? { subject: subjects.table, title: "", start: session.table.getSnapshot(), hops: [] }
        : undefined,
    [session, subjects],
  );
  const [grown, setGrown] = useState<{ opening: Run; run: Run }>();
  useEffect(() => {
    if (!session || !opening) return;
    let before: AnyMachineSnapshot = session.table.getSnapshot();
    let run: Run = { ...opening, start: before };
    const listening = session.table.system.inspect((report) => {
      if (report.type !== "@xstate.snapshot" || report.actorRef !== session.table) return;
      const hop: Hop = {
        before,
        event: report.event,
        after: report.snapshot as AnyMachineSnapshot,
      };
      before = hop.after;
      run = { ...run, hops: [...run.hops, hop] };
      setGrown({ opening, run });
    });
    return () => listening.unsubscribe();
  }, [session, opening]);
  return grown?.opening === opening ? grown?.run : opening;
}

/** The real match and its table as they grow. `showsAll` counts only once the match is marked revealed. */
export function useLiveRuns(
  session: Session | null,
  subjects: Subjects,
  showsAll: boolean,
): LiveRuns | null {
  const snapshot = useSelector(session?.table, (whole) => whole);
  const isRevealed = useStore(session?.revealed ?? NEVER);
  const table = useTableRun(session, subjects);
  const hasPainted = useHasPainted(session);
  const game = useMemo((): Run | undefined => {
    if (!session || !snapshot) return undefined;
    const hops = session.steps(hasPainted) as Hop[];
    const start = hops[0]?.before ?? (snapshot.context.match as AnyMachineSnapshot);
    return { subject: subjects[session.ui.game.id as GameId], title: "This match", start, hops };
  }, [session, subjects, snapshot, hasPainted]);
  if (!snapshot || !game || !table) return null;
  const viewer = isRevealed && showsAll ? "all" : inspectorsViewer(snapshot);
  return { game, table, viewer, isRevealed };
}
