import { useStore } from "@nanostores/react";
import { type ReactNode, useMemo, useState } from "react";
import type { AnyEventObject } from "xstate";
import { Button } from "../controls/Button.tsx";
import { TracedChart } from "./chart/TracedChart.tsx";
import type { DiagramChoice } from "./chart/use-diagram.ts";
import { Tabs } from "./controls/Tabs.tsx";
import type { Moment } from "./history/log.ts";
import type { Subject } from "./history/timeline.ts";
import { useHasPainted } from "./history/use-has-painted.ts";
import type { Playback } from "./history/use-playback.ts";
import { HistoryPanel } from "./panels/HistoryPanel.tsx";
import { TracePanel } from "./panels/TracePanel.tsx";
import { Transport } from "./panels/Transport.tsx";
import { WhyPanel } from "./panels/WhyPanel.tsx";
import { prefer, preferences } from "./preferences.ts";

interface WorkbenchProps {
  readonly subject: Subject;
  readonly log: readonly Moment[];
  /** Changes with the policy and the machine. */
  readonly logKey: unknown;
  readonly playback: Playback;
  readonly choice: DiagramChoice;
  /** Null outside the sandbox. */
  readonly send: ((event: AnyEventObject) => void) | null;
  readonly onGoTo: (goal: string) => void;
  /** The page's own panels, by title. */
  readonly morePanels: Readonly<Record<string, ReactNode>> | undefined;
}

/** The chart and its panels. They are given a log, and cannot reach the snapshots behind it. */
export function Workbench(props: WorkbenchProps): ReactNode {
  const { subject, log, logKey, playback, choice, send, onGoTo, morePanels } = props;
  const { chart, diagrams } = subject;
  const { moment, step } = playback;
  const { details } = useStore(preferences);
  const [panel, setPanel] = useState("Why");
  const hasPainted = useHasPainted();
  const offers = useMemo(() => (hasPainted ? moment.offers : []), [hasPainted, moment]);
  const { trace } = moment;
  const panels: Record<string, ReactNode> = {
    Why: hasPainted && <WhyPanel {...{ chart, playback, offers, send }} />,
    Trace: <TracePanel {...{ chart, playback }} />,
    History: <HistoryPanel {...{ chart, log, playback }} />,
    ...morePanels,
  };

  return (
    <>
      <div className="diagrams">
        <Tabs
          label="Diagrams"
          titles={diagrams.map(({ title }) => title)}
          selected={choice.diagram.title}
          marked={choice.home.title}
          onSelect={choice.select}
        />
        <Button
          icon="details"
          label="Why, Trace and History"
          aria-expanded={details}
          onClick={() => prefer({ details: !details })}
        />
      </div>
      <div className="workbench">
        <TracedChart
          {...{ subject, choice, log, logKey, onGoTo }}
          played={trace.slice(0, step + 1)}
          offers={send && step === trace.length - 1 ? offers : []}
          onSend={(event) => send?.(event)}
        />
        <Transport chart={chart} playback={playback} events={log.length - 1} />
        {details && (
          <div className="details">
            <Tabs
              label="Details"
              titles={Object.keys(panels)}
              selected={panel}
              onSelect={setPanel}
            />
            {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- so that keys can scroll it */}
            <div
              key={panel}
              role="tabpanel"
              aria-label={panel}
              tabIndex={panel === "History" ? -1 : 0}
            >
              {panels[panel]}
            </div>
          </div>
        )}
      </div>
    </>
  );
}
