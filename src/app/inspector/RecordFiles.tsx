import { type ReactNode, useState } from "react";
import { showablePart } from "../../../machines/record/moments.ts";
import { RecordError, recordOf } from "../../../machines/record/record.ts";
import { type GameId, loadGame } from "../../games/load.ts";
import { readRecordFile } from "../../saves/library.ts";
import { Button } from "../../statecharts/controls/Button.tsx";
import { download } from "../../statecharts/controls/download.ts";
import { Problem } from "../../statecharts/inspector/controls/Problem.tsx";
import { snapshotAt, type Timeline } from "../../statecharts/inspector/history/timeline.ts";
import type { Showing } from "../../statecharts/inspector/Inspector.tsx";
import { recordedTimeline } from "./recorded.ts";
import type { GameSubject, GameSubjects } from "./subjects.ts";

interface OpenRecordProps {
  readonly subjects: GameSubjects;
  readonly onOpen: (make: () => Timeline) => void;
}

export function OpenRecord({ subjects, onOpen }: OpenRecordProps): ReactNode {
  const [problem, setProblem] = useState<string | null>(null);
  const [unfinished, setUnfinished] = useState<{ open: (revealed: boolean) => void } | null>(null);
  async function openFile(file: File): Promise<void> {
    setProblem(null);
    setUnfinished(null);
    try {
      const record = await readRecordFile(file);
      const game = await loadGame(record.game);
      const open = (revealed: boolean): void =>
        onOpen(() =>
          recordedTimeline(subjects[game.id as GameId], { ...record, revealed }, file.name),
        );
      if (showablePart(game, record) === record) open(true);
      else setUnfinished({ open });
    } catch (error) {
      setProblem(error instanceof RecordError ? error.located : "The file cannot be read");
    }
  }
  return (
    <div className="stack">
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
    </div>
  );
}

/** Offered only in the sandbox, once a game there has been dealt. */
export function ExportRecord({ timeline, moment, send }: Showing): ReactNode {
  const { game } = timeline.subject as GameSubject;
  const { context } = snapshotAt(timeline, moment.at);
  if (!send || !game || context.pack.length === 0) return null;
  const text = (): string =>
    JSON.stringify({ ...recordOf(game, context), revealed: true }, null, 2);
  return (
    <>
      <p>The sandbox’s game up to this moment:</p>
      <div className="row">
        <Button icon="download" onClick={() => download(`${game.id}-sandbox.json`, text())}>
          Game record
        </Button>
      </div>
    </>
  );
}
