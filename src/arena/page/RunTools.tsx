import { type ReactNode, useState } from "react";
import { Button } from "../../statecharts/controls/Button.tsx";
import { Dialog } from "../../statecharts/controls/Dialog.tsx";
import { download } from "../../statecharts/controls/download.ts";
import type { PlayedSet } from "../director.ts";
import { runName } from "../file-names.ts";
import type { Plan } from "../plan.ts";
import { headerLine, setLine } from "../results-file.ts";

/** As `--out` writes it, so that `gander report` reads it and `gander arena` can extend it. */
function exportRun(plan: Plan, sets: readonly PlayedSet[]): void {
  const header = { plan, start: 0, end: plan.sets, sources: {} };
  const lines = [headerLine(header), ...sets.map(({ result }) => setLine(result))];
  download(`${runName(header)}.jsonl`, lines.join(""));
}

interface RunToolsProps {
  readonly plan: Plan;
  readonly sets: readonly PlayedSet[];
  /** Null while the run may not be deleted. */
  readonly onDelete: (() => void) | null;
}

export function RunTools({ plan, sets, onDelete }: RunToolsProps): ReactNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      {sets.length > 0 && (
        <Button icon="download" label="Export the results" onClick={() => exportRun(plan, sets)} />
      )}
      {onDelete && <Button icon="delete" label="Delete this run" onClick={() => setAsking(true)} />}
      {onDelete && isAsking && (
        <Dialog title="Delete this run?" onClose={() => setAsking(false)}>
          <p>Its results and games will be gone from this browser.</p>
          <div className="row">
            <Button
              look="primary"
              onClick={() => {
                setAsking(false);
                onDelete();
              }}
            >
              Delete
            </Button>
            <Button onClick={() => setAsking(false)}>Keep it</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
