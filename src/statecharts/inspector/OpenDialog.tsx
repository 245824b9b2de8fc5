import { type ReactNode, useState } from "react";
import { Button } from "../controls/Button.tsx";
import { Dialog } from "../controls/Dialog.tsx";
import type { Path } from "../paths/generate.ts";
import { type Subject, type Timeline, timelineOf } from "./history/timeline.ts";

interface OpenDialogProps {
  readonly subject: Subject;
  readonly onOpen: (make: () => Timeline) => void;
  readonly onClose: () => void;
  /** The page's own ways in. */
  readonly children: ReactNode;
}

export function OpenDialog({ subject, onOpen, onClose, children }: OpenDialogProps): ReactNode {
  // Generating them can take a second, so it waits until they are wanted.
  const [paths, setPaths] = useState<readonly Path[]>();
  return (
    <Dialog title="Open in the sandbox" onClose={onClose}>
      <div className="row">
        <Button onClick={() => onOpen(() => subject.fresh())}>A fresh start</Button>
        {children}
      </div>
      <h3 className="eyebrow">Generated paths</h3>
      {!paths && (
        <div className="row">
          <Button onClick={() => setPaths(subject.paths())}>List the paths</Button>
        </div>
      )}
      {paths?.length === 0 && (
        <p className="soft">No path was found. The machine may need hints.</p>
      )}
      {paths?.map((path, index) => (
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
