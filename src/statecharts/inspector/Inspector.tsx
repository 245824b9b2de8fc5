import { type ReactNode, useMemo, useState } from "react";
import type { AnyEventObject } from "xstate";
import { Button } from "../controls/Button.tsx";
import { useDiagram } from "./chart/use-diagram.ts";
import { Isolated } from "./controls/Isolated.tsx";
import { ExportDialog } from "./ExportDialog.tsx";
import { logOf, type Moment } from "./history/log.ts";
import { hidingNothing } from "./history/policy.ts";
import type { Timeline } from "./history/timeline.ts";
import { usePlayback } from "./history/use-playback.ts";
import { OpenDialog } from "./OpenDialog.tsx";
import { SourceBar } from "./SourceBar.tsx";
import { StatelyButton } from "./StatelyButton.tsx";
import { useKeys } from "./surroundings.ts";
import { type Sources, useSource } from "./use-source.ts";
import { Workbench } from "./Workbench.tsx";

/** The moment on screen. `send` is null outside the sandbox. */
export interface Showing {
  readonly timeline: Timeline;
  readonly moment: Moment;
  readonly send: ((event: AnyEventObject) => void) | null;
}

interface InspectorProps extends Sources {
  /** The page's styles size the inspector by this. */
  readonly className: string;
  readonly takesFocus: boolean;
  readonly onClose: () => void;
  /** The rest are the page's additions. This one goes in the bar while a running machine is shown. */
  readonly liveTools?: ReactNode;
  readonly morePanels?: Readonly<Record<string, ReactNode>>;
  readonly moreToOpen?: (open: (make: () => Timeline) => void) => ReactNode;
  readonly moreToExport?: (showing: Showing) => ReactNode;
  /** Drawn in the page itself, before the inspector, while the sandbox is in use. */
  readonly stage?: (showing: Showing) => ReactNode;
}

/** Takes the focus on opening, and gives it back on closing. */
function borrowFocus(panel: HTMLElement): () => void {
  const opener = document.activeElement as HTMLElement | null;
  panel.focus();
  return () => queueMicrotask(() => document.activeElement === document.body && opener?.focus());
}

/** The whole inspector. It needs a `SurroundingsContext`. */
export function Inspector(props: InspectorProps): ReactNode {
  const { subjects, live, liveTools, morePanels, onClose } = props;
  const source = useSource(props);
  const { timeline, bookmark } = source;
  const { subject } = timeline;
  const everything = useMemo(() => hidingNothing(subject), [subject]);
  const policy = bookmark ? everything : live!.policy;
  const log = useMemo(() => logOf(timeline, policy), [timeline, policy]);
  const playback = usePlayback(log, bookmark ?? timeline.start, bookmark?.cursor);
  const { moment } = playback;
  const choice = useDiagram(subject, moment.trace, playback.step);
  const [dialog, setDialog] = useState<"open" | "export" | null>(null);
  const [isWide, setWide] = useState(false);
  useKeys({ Escape: onClose });

  const send = bookmark && ((event: AnyEventObject) => source.send(moment.at, event));
  const showing = { timeline, moment, send };
  const closeDialog = (): void => setDialog(null);
  function open(make: () => Timeline): void {
    source.open(make);
    closeDialog();
  }

  return (
    <>
      {source.isEntered && props.stage?.(showing)}
      <Isolated className={props.className}>
        <aside
          ref={props.takesFocus ? borrowFocus : undefined}
          className="inspector"
          aria-label="Inspector"
          tabIndex={-1}
          data-wide={isWide}
        >
          <h2 className="visually-hidden">Inspector</h2>
          <header>
            <SourceBar
              {...{ subjects, source, liveTools }}
              hasLive={live !== null}
              onOpen={() => setDialog("open")}
            />
            <div className="tools">
              <Button icon="download" label="Export" onClick={() => setDialog("export")} />
              <StatelyButton
                timeline={timeline}
                policy={bookmark ? everything : live!.policyOutside}
              />
            </div>
            <div className="window">
              <Button
                icon="widen"
                label="Fill the window"
                aria-pressed={isWide}
                onClick={() => setWide(!isWide)}
              />
              <Button icon="close" label="Close the inspector" onClick={onClose} />
            </div>
          </header>
          {source.problem && (
            <p className="notice" role="alert">
              {source.problem}.
            </p>
          )}
          <Workbench
            {...{ subject, log, playback, choice, send, morePanels }}
            logKey={policy}
            onGoTo={source.goTo}
          />
          {dialog === "open" && (
            <OpenDialog subject={subject} onOpen={open} onClose={closeDialog}>
              {props.moreToOpen?.(open)}
            </OpenDialog>
          )}
          {dialog === "export" && (
            <ExportDialog chart={subject.chart} diagram={choice.diagram} onClose={closeDialog}>
              {props.moreToExport?.(showing)}
            </ExportDialog>
          )}
        </aside>
      </Isolated>
    </>
  );
}
