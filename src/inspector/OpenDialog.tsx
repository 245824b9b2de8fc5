import { type ReactNode, useState } from "react";
import { RecordError } from "../../machines/record/record.ts";
import { type GameId, loadGame } from "../games/load.ts";
import { readRecordFile } from "../saves/library.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Problem } from "./Problem.tsx";
import { freshRun, generatedRuns, holdsSecrets, recordedRun } from "./runs.ts";
import type { Run, Subject, Subjects } from "./subject.ts";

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
  const [unfinished, setUnfinished] = useState<{ open: (revealed: boolean) => void }>();
  async function openFile(file: File): Promise<void> {
    try {
      const record = await readRecordFile(file);
      const game = await loadGame(record.game);
      const open = (revealed: boolean): void =>
        onOpen(recordedRun(subjects[game.id as GameId], { ...record, revealed }, file.name));
      if (holdsSecrets(game, record)) setUnfinished({ open });
      else open(true);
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
      {unfinished && (
        <div className="row" role="alert">
          <p>This record’s last deal is unfinished, and the sandbox would show every card of it.</p>
          <Button onClick={() => unfinished.open(false)}>Leave that deal out</Button>
          <Button onClick={() => unfinished.open(true)}>Reveal that deal</Button>
        </div>
      )}
      <h3 className="eyebrow">Generated paths</h3>
      {generatedRuns(subject).map((run) => (
        <button key={run.title} type="button" className="path" onClick={() => onOpen(run)}>
          {run.title} <span className="soft">{run.hops.length} events</span>
        </button>
      ))}
    </Dialog>
  );
}
