import { useSelector } from "@xstate/react";
import { useCallback, useMemo, useSyncExternalStore } from "react";
import type { AnyMachineSnapshot } from "xstate";
import type { Viewer } from "../../../machines/match/game.ts";
import { Recording } from "../../statecharts/inspector/history/recording.ts";
import type { TracedHop, Timeline } from "../../statecharts/inspector/history/timeline.ts";
import { useHasPainted } from "../../statecharts/inspector/history/use-has-painted.ts";
import type { Live } from "../../statecharts/inspector/use-source.ts";
import type { Session } from "../session.ts";
import { inspectorsViewer, policyFor } from "./secrecy.ts";
import type { GameSubject } from "./subjects.ts";

/** The session keeps no history of its table, so this one begins when the inspector opens. */
function useTableRecording(session: Session | null): ReturnType<Recording["read"]> {
  const table = session?.table;
  const recording = useMemo(() => new Recording(table?.getSnapshot()), [table]);
  const subscribe = useCallback(
    (onNews: () => void) => {
      const listening = table?.system.inspect((report) => {
        if (report.actorRef !== table) return;
        recording.hear(report);
        onNews();
      });
      return () => listening?.unsubscribe();
    },
    [table, recording],
  );
  return useSyncExternalStore(subscribe, recording.read);
}

/** The real match or its table as it grows, seen by whoever is at the screen unless `showsAll`. */
export function useLive(
  session: Session | null,
  subject: GameSubject | null,
  showsAll: boolean,
): Live | null {
  const snapshot = useSelector(session?.table, (whole) => whole);
  const recorded = useTableRecording(session);
  const hasPainted = useHasPainted(session);
  const timeline = useMemo((): Timeline | null => {
    if (!session || !snapshot || !subject) return null;
    if (!subject.game) return { ...recorded!, subject, title: "This table" };
    const hops = session.steps(hasPainted) as TracedHop[];
    const start = hops[0]?.before ?? (snapshot.context.match as AnyMachineSnapshot);
    return { subject, title: "This match", start, hops };
  }, [session, subject, snapshot, recorded, hasPainted]);

  const viewer: Viewer = showsAll ? "all" : snapshot ? inspectorsViewer(snapshot) : "public";
  const players = snapshot?.context.match.context.players;
  const policies = useMemo(
    () =>
      subject && {
        policy: policyFor(subject, viewer, players),
        // Another site keeps all that it is sent, for whoever sits down next: so no seat's view goes.
        policyOutside: policyFor(subject, showsAll ? "all" : "public"),
      },
    [subject, viewer, players, showsAll],
  );
  return timeline && { timeline, ...policies! };
}
