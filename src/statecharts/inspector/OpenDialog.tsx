import type { ReactNode } from "react";
import { Button } from "./controls/Button.tsx";
import { Dialog } from "./controls/Dialog.tsx";
import { type Subject, type Timeline, timelineOf } from "./history/timeline.ts";

interface OpenDialogProps {
  readonly subject: Subject;
  readonly onOpen: (make: () => Timeline) => void;
  readonly onClose: () => void;
  /** The page's own ways in. */
  readonly children: ReactNode;
}

export function OpenDialog({ subject, onOpen, onClose, children }: OpenDialogProps): ReactNode {
  const paths = subject.paths();
  return (
    <Dialog title="Open in the sandbox" onClose={onClose}>
      <div className="row">
        <Button onClick={() => onOpen(() => subject.fresh())}>A fresh start</Button>
        {children}
      </div>
      {paths.length > 0 && <h3 className="eyebrow">Generated paths</h3>}
      {paths.map((path, index) => (
        <button
          key={index}
          type="button"
          className="path"
          onClick={() => onOpen(() => timelineOf(subject, path))}
        >
          {path.title} <span className="soft">{path.steps.length} events</span>
        </button>
      ))}
    </Dialog>
  );
}
