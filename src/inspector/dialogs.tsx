import { type ReactNode, useId, useState } from "react";
import type { MatchContext } from "../../machines/game.ts";
import { RecordError, recordOf } from "../../machines/record/record.ts";
import type { Diagram } from "../charts/diagrams.ts";
import { exportDiagram } from "../charts/export.ts";
import { type Format, FORMATS } from "../charts/formats.ts";
import { readRecordFile } from "../saves/library.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { download } from "../ui/download.ts";
import { loadElk } from "./elk.ts";
import { freshRun, generatedRuns, recordedRun } from "./runs.ts";
import type { StatelyLink } from "./stately.ts";
import type { Run, Subject, Subjects } from "./subject.ts";

const Problem = ({ text }: { text: string | null }): ReactNode =>
  text && (
    <p className="problem" role="alert">
      {text}.
    </p>
  );

export function RevealDialog(props: { onReveal: () => void; onClose: () => void }): ReactNode {
  return (
    <Dialog title="Show every card?" onClose={props.onClose}>
      <p>
        The inspector will show every hand and every face-down card. This match will be marked as
        revealed, in its save and in any export, and the mark cannot be taken off.
      </p>
      <div className="row">
        <Button onClick={props.onClose}>Keep them hidden</Button>
        <Button look="primary" onClick={props.onReveal}>
          Reveal the match
        </Button>
      </div>
    </Dialog>
  );
}

interface OpenDialogProps {
  readonly subjects: Subjects;
  readonly subject: Subject;
  /** Null if there is no match at the table. */
  readonly onCopyMatch: (() => void) | null;
  readonly onOpen: (run: Run) => void;
  readonly onClose: () => void;
}

export function OpenDialog(props: OpenDialogProps): ReactNode {
  const { subjects, subject, onCopyMatch, onOpen, onClose } = props;
  const [problem, setProblem] = useState<string | null>(null);
  async function openFile(file: File): Promise<void> {
    try {
      const record = await readRecordFile(file);
      onOpen(recordedRun(subjects[record.game], record, file.name));
    } catch (error) {
      setProblem(error instanceof RecordError ? error.located : "The file cannot be read");
    }
  }
  return (
    <Dialog title="Open in the sandbox" onClose={onClose}>
      <div className="row">
        {onCopyMatch && <Button onClick={onCopyMatch}>A copy of this match</Button>}
        <Button onClick={() => onOpen(freshRun(subject))}>A fresh start</Button>
      </div>
      <label className="stack">
        <span className="eyebrow">A game record</span>
        <input
          type="file"
          accept=".json,application/json"
          onChange={({ target }) => target.files?.[0] && void openFile(target.files[0])}
        />
      </label>
      <Problem text={problem} />
      <h3 className="eyebrow">Generated paths</h3>
      {generatedRuns(subject).map((run) => (
        <button key={run.title} type="button" className="path" onClick={() => onOpen(run)}>
          {run.title} <span className="soft">{run.hops.length} events</span>
        </button>
      ))}
    </Dialog>
  );
}

const FILES: Readonly<Record<Format, { name: string; extension: string; type: string }>> = {
  mermaid: { name: "Mermaid", extension: "mmd", type: "text/plain" },
  svg: { name: "SVG", extension: "svg", type: "image/svg+xml" },
  json: { name: "JSON", extension: "json", type: "application/json" },
};

interface ExportDialogProps {
  readonly subject: Subject;
  readonly diagram: Diagram;
  /** The sandbox's match, if it has one. */
  readonly match: MatchContext | null;
  readonly onClose: () => void;
}

export function ExportDialog({ subject, diagram, match, onClose }: ExportDialogProps): ReactNode {
  const [problem, setProblem] = useState<string | null>(null);
  async function save(format: Format): Promise<void> {
    const { extension, type } = FILES[format];
    const text = await exportDiagram(subject.chart, diagram, format, loadElk);
    download(`${subject.id}-${diagram.slug}.${extension}`, `${text}\n`, type);
  }
  function saveRecord(): void {
    const record = { ...recordOf(subject.game!, match!), revealed: true };
    download(`${subject.id}-sandbox.json`, JSON.stringify(record, null, 2));
  }
  return (
    <Dialog title="Export" onClose={onClose}>
      <p>The diagram “{diagram.title}”, with nothing of any game in it:</p>
      <div className="row">
        {FORMATS.map((format) => (
          <Button
            key={format}
            icon="download"
            onClick={() => save(format).catch((error: Error) => setProblem(error.message))}
          >
            {FILES[format].name}
          </Button>
        ))}
      </div>
      <Problem text={problem} />
      {match && (
        <>
          <p>The sandbox’s game up to this moment:</p>
          <div className="row">
            <Button icon="download" onClick={saveRecord}>
              Game record
            </Button>
          </div>
        </>
      )}
    </Dialog>
  );
}

interface StatelyDialogProps {
  readonly onConnect: (link: StatelyLink) => void;
  readonly onClose: () => void;
}

export function StatelyDialog({ onConnect, onClose }: StatelyDialogProps): ReactNode {
  const id = useId();
  const [url, setUrl] = useState("https://stately.ai/inspect");
  const [problem, setProblem] = useState<string | null>(null);
  async function connect(): Promise<void> {
    if (!/^https?:\/\//i.test(url))
      throw new Error("The address must begin with https:// or http://");
    const link = (await import("./stately.ts")).connectStately(url);
    if (!link) throw new Error("The browser blocked the window. Allow pop-ups, and try again");
    onConnect(link);
  }
  return (
    <Dialog title="Stately’s inspector" onClose={onClose}>
      <p>
        This opens another site in a window, and posts it the machine, the players’ names and each
        event. Of a real match it gets only what an onlooker sees, unless you show everything.
      </p>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          connect().catch((error: Error) => setProblem(error.message));
        }}
      >
        <label htmlFor={id}>Address</label>
        <input
          id={id}
          type="url"
          required
          value={url}
          onChange={({ target }) => setUrl(target.value)}
        />
        <Problem text={problem} />
        <div className="row">
          <Button type="submit" look="primary">
            Connect
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
