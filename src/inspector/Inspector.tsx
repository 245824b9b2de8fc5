import "./inspector.css";
import "./chart.css";
import "./panels.css";
import { useStore } from "@nanostores/react";
import {
  type KeyboardEvent,
  type ReactNode,
  type RefObject,
  useEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import type { AnyEventObject } from "xstate";
import type { Viewer } from "../../machines/match/game.ts";
import { toggleInspector } from "../app/inspecting.ts";
import { route } from "../app/route.ts";
import type { Session } from "../app/session.ts";
import { Button } from "../ui/Button.tsx";
import { ExportDialog } from "./ExportDialog.tsx";
import { logOf } from "./log.ts";
import { OpenDialog } from "./OpenDialog.tsx";
import { RevealDialog } from "./RevealDialog.tsx";
import { snapshotAt } from "./runs.ts";
import { SandboxStage } from "./SandboxStage.tsx";
import { SourceBar } from "./SourceBar.tsx";
import type { StatelyLink } from "./stately.ts";
import { StatelyDialog } from "./StatelyDialog.tsx";
import type { Subjects } from "./subject.ts";
import { stepTo } from "./Transport.tsx";
import { useDiagram } from "./use-diagram.ts";
import { usePlayback } from "./use-playback.ts";
import { useSource } from "./use-source.ts";
import { Workbench } from "./Workbench.tsx";

type DialogName = "open" | "export" | "stately" | "reveal" | "revealAndCopy";

/** Takes the focus on opening, and gives it back on closing. */
function useBorrowedFocus(): RefObject<HTMLElement | null> {
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    panel.current!.focus();
    return () => {
      if (document.activeElement === document.body) opener?.focus();
    };
  }, []);
  return panel;
}

interface InspectorProps {
  readonly session: Session | null;
  readonly subjects: Subjects;
}

export function Inspector({ session, subjects }: InspectorProps): ReactNode {
  const source = useSource(session, subjects, useStore(route));
  const { run, viewer, sandbox, live } = source;
  const { subject } = run;
  const log = useMemo(() => logOf(run, viewer), [run, viewer]);
  const playback = usePlayback(log, sandbox ?? run.start, sandbox?.cursor);
  const { moment } = playback;
  const choice = useDiagram(subject, moment.trace, playback.step);
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const [isWide, setWide] = useState(false);
  const [stately, setStately] = useState<StatelyLink | null>(null);
  const panel = useBorrowedFocus();

  // Stately's window keeps all that it is sent, for whoever sits down next: so no seat's view goes.
  const statelyViewer: Viewer = viewer === "all" ? "all" : "public";
  useEffect(() => stately?.update(run, logOf(run, statelyViewer)), [stately, run, statelyViewer]);
  useEffect(() => () => stately?.close(), [stately]);

  const onClose = (): void => setDialog(null);
  const closingAfter =
    <Args extends unknown[]>(action: (...args: Args) => void) =>
    (...args: Args): void => {
      action(...args);
      onClose();
    };
  const send = sandbox && ((event: AnyEventObject) => source.send(moment.at, event));
  const snapshot = sandbox && snapshotAt(run, moment.at);
  const copyMatch = source.mayCopyMatch
    ? closingAfter(source.copyMatch)
    : () => setDialog("revealAndCopy");

  function onKeyDown({ key, target }: KeyboardEvent): void {
    if ((target as Element).closest("input:not([type=range]), select, dialog")) return;
    if (key === ",") stepTo(playback, playback.previous);
    if (key === ".") stepTo(playback, playback.next);
    if (key === "Escape") toggleInspector();
  }

  return (
    <>
      {snapshot && send && !source.isBrowsing && (
        <SandboxStage {...{ subject, snapshot, moment, send }} />
      )}
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- shortcuts for its own buttons */}
      <aside
        ref={panel}
        className="inspector paper"
        aria-label="Inspector"
        tabIndex={-1}
        data-wide={isWide}
        onKeyDown={onKeyDown}
      >
        <h2 className="visually-hidden">Inspector</h2>
        <header>
          <SourceBar
            {...{ subjects, source }}
            onOpen={() => setDialog("open")}
            onReveal={() => setDialog("reveal")}
          />
          <div className="tools">
            <Button
              look="quiet"
              icon="download"
              label="Export the chart"
              onClick={() => setDialog("export")}
            />
            <Button
              look="quiet"
              icon="connect"
              label="Stately’s inspector"
              aria-pressed={stately !== null}
              onClick={() => (stately ? setStately(null) : setDialog("stately"))}
            />
            <Button
              look="quiet"
              icon="widen"
              label="Fill the window"
              aria-pressed={isWide}
              onClick={() => setWide(!isWide)}
            />
            <Button
              look="quiet"
              icon="close"
              label="Close the inspector"
              onClick={toggleInspector}
            />
          </div>
        </header>
        {source.problem && (
          <p className="notice" role="alert">
            {source.problem}.
          </p>
        )}
        <Workbench
          {...{ subject, log, playback, choice, send }}
          logKey={`${subject.id} ${viewer} ${sandbox !== null}`}
          onGoTo={source.goTo}
        />
        {dialog === "open" && (
          <OpenDialog
            {...{ subjects, subject, onClose }}
            onCopyMatch={live && copyMatch}
            onOpen={closingAfter(source.open)}
          />
        )}
        {dialog === "export" && (
          <ExportDialog
            {...{ subject, onClose }}
            diagram={choice.diagram}
            match={snapshot?.context.pack?.length ? snapshot.context : null}
          />
        )}
        {dialog === "stately" && (
          <StatelyDialog
            onConnect={closingAfter(setStately)}
            onDisconnect={() => setStately(null)}
            onClose={onClose}
          />
        )}
        {dialog?.startsWith("reveal") && (
          <RevealDialog
            onReveal={closingAfter(() => {
              session!.markRevealed();
              if (dialog === "reveal") source.setShowsAll(true);
              else source.copyMatch();
            })}
            onClose={onClose}
          />
        )}
      </aside>
    </>
  );
}
