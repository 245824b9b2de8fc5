import { type ReactNode, useMemo, useState } from "react";
import type { AnyEventObject } from "xstate";
import { ChartPane } from "./ChartPane.tsx";
import { HistoryPanel } from "./HistoryPanel.tsx";
import type { Moment } from "./log.ts";
import type { Subject } from "./subject.ts";
import { Tabs } from "./Tabs.tsx";
import { TracePanel } from "./TracePanel.tsx";
import { Transport } from "./Transport.tsx";
import { useCoverage } from "./use-coverage.ts";
import type { DiagramChoice } from "./use-diagram.ts";
import { useHasPainted } from "./use-has-painted.ts";
import type { Playback } from "./use-playback.ts";
import { WhyPanel } from "./WhyPanel.tsx";

interface WorkbenchProps {
  readonly subject: Subject;
  readonly log: readonly Moment[];
  /** Changes with the viewer and the machine. */
  readonly logKey: string;
  readonly playback: Playback;
  readonly choice: DiagramChoice;
  /** Null outside the sandbox. */
  readonly send: ((event: AnyEventObject) => void) | null;
  readonly onGoTo: (goal: string) => void;
}

const PANELS = ["Why", "Trace", "History"];

/** The chart and its panels. They are given a viewer's log, and cannot reach the match behind it. */
export function Workbench(props: WorkbenchProps): ReactNode {
  const { subject, log, logKey, playback, choice, send, onGoTo } = props;
  const { chart, diagrams } = subject;
  const { moment, step } = playback;
  const [panel, setPanel] = useState("Why");
  const [showsCoverage, setShowsCoverage] = useState(false);
  const covered = useCoverage(showsCoverage ? log : null, logKey);
  const hasPainted = useHasPainted();
  const offers = useMemo(() => (hasPainted ? moment.offers : []), [hasPainted, moment]);
  const isAtRest = step === moment.trace.length - 1;

  return (
    <>
      <Tabs
        label="Diagrams"
        titles={diagrams.map(({ title }) => title)}
        selected={choice.diagram.title}
        marked={choice.home.title}
        onSelect={choice.select}
      />
      <div className="workbench">
        <ChartPane
          {...{ subject, choice, covered, showsCoverage, onGoTo }}
          played={moment.trace.slice(0, step + 1)}
          offers={send && isAtRest ? offers : []}
          onToggleCoverage={() => setShowsCoverage(!showsCoverage)}
          onSend={(event) => send?.(event)}
        />
        <Transport chart={chart} playback={playback} events={log.length - 1} />
        <div className="details">
          <Tabs label="Details" titles={PANELS} selected={panel} onSelect={setPanel} />
          {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- so that keys can scroll it */}
          <div
            key={panel}
            role="tabpanel"
            aria-label={panel}
            tabIndex={panel === "History" ? -1 : 0}
          >
            {panel === "Why" && hasPainted && <WhyPanel {...{ chart, moment, offers, send }} />}
            {panel === "Trace" && <TracePanel {...{ chart, playback }} />}
            {panel === "History" && <HistoryPanel {...{ chart, log, playback }} />}
          </div>
        </div>
      </div>
    </>
  );
}
