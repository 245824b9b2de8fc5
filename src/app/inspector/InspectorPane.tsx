import "./inspector-pane.css";
import { useStore } from "@nanostores/react";
import { useSelector } from "@xstate/react";
import { type ReactNode, useMemo, useState } from "react";
import layouts from "virtual:layouts";
import { GAME_IDS, type GameId } from "../../games/load.ts";
import { loadSave } from "../../saves/parse.ts";
import { rememberLayouts } from "../../statecharts/charts/drawing.ts";
import type { Timeline } from "../../statecharts/inspector/history/timeline.ts";
import { Inspector } from "../../statecharts/inspector/Inspector.tsx";
import {
  type Surroundings,
  SurroundingsContext,
} from "../../statecharts/inspector/surroundings.ts";
import { onDemand } from "../../ui/on-demand.ts";
import { isStill } from "../../ui/settings.ts";
import { current } from "../current.ts";
import { toggleInspector } from "../inspecting.ts";
import { route } from "../route.ts";
import { Session } from "../session.ts";
import { loadElk } from "./elk.ts";
import { recordedTimeline } from "./recorded.ts";
import { ExportRecord, OpenRecord } from "./RecordFiles.tsx";
import { RevealButton } from "./RevealButton.tsx";
import { sandbox } from "./sandbox.ts";
import { SandboxStage } from "./SandboxStage.tsx";
import { type GameSubjects, loadSubjects } from "./subjects.ts";
import { useLive } from "./use-live.ts";

const SURROUNDINGS: Surroundings = { loadElk, isStill, keyboard: window, prefersPlainWords: true };

/** Beside a replay or a review, what may be shown of that game; beside any other page, a fresh deal. */
function standInFor(subjects: GameSubjects, [page, id = ""]: readonly string[]): Timeline {
  try {
    if (page === "replay" || page === "review") {
      const { record } = loadSave(id);
      return recordedTimeline(subjects[record.game as GameId], record, "This saved game");
    }
  } catch {
    // The page itself says why the game cannot be opened.
  }
  return subjects[GAME_IDS[0]!].fresh();
}

function InspectorPane({ subjects }: { subjects: GameSubjects }): ReactNode {
  const opened = useStore(current);
  const session = opened instanceof Session ? opened : null;
  const place = useStore(route);
  const [showsTable, setShowsTable] = useState(false);
  const [wantsAll, setWantsAll] = useState(false);
  const showsAll = useSelector(
    session?.table,
    (table) => wantsAll && Boolean(table?.context.isRevealed),
  );
  const played = session && subjects[session.ui.game.id as GameId];
  const live = useLive(session, showsTable ? subjects.table : played, showsAll);
  const standIn = useMemo(
    () => (session ? null : { timeline: standInFor(subjects, place) }),
    [session, subjects, place],
  );

  const liveTools = session && (
    <>
      <output className="badge ellipsis" aria-label="Seen by" aria-live="off">
        {live!.policy.name}
      </output>
      <RevealButton
        session={session}
        icon="show"
        label="Show everything"
        aria-pressed={showsAll}
        onRevealed={() => setWantsAll(!showsAll)}
      />
    </>
  );
  const moreToOpen = (open: (make: () => Timeline) => void): ReactNode => (
    <>
      {session && (
        <RevealButton
          session={session}
          isFree={
            session.table.getSnapshot().context.match.hasTag("dealOver") ||
            session.record().deals.length === 0
          }
          onRevealed={() =>
            open(() =>
              recordedTimeline(played!, session.record(), "A copy of the match", session.draft),
            )
          }
        >
          A copy of this match
        </RevealButton>
      )}
      <OpenRecord subjects={subjects} onOpen={open} />
    </>
  );
  return (
    <SurroundingsContext value={SURROUNDINGS}>
      <Inspector
        className="inspector-pane"
        takesFocus
        {...{ live, standIn, sandbox, liveTools, moreToOpen }}
        subjects={Object.values(subjects)}
        running={played ? [played, subjects.table] : []}
        onWatch={(subject) => setShowsTable(subject === subjects.table)}
        onClose={toggleInspector}
        moreToExport={(showing) => <ExportRecord {...showing} />}
        stage={(showing) => <SandboxStage {...showing} />}
      />
    </SurroundingsContext>
  );
}

export default onDemand(async () => {
  rememberLayouts(layouts);
  const subjects = await loadSubjects();
  return { default: () => <InspectorPane subjects={subjects} /> };
});
