import "../report/results.css";
import { type ChangeEvent, type ReactNode, useEffect, useState } from "react";
import { type GameRecord, RecordError } from "../../../machines/record/record.ts";
import { counted } from "../../../machines/words.ts";
import { Page } from "../../app/Page.tsx";
import { loadGame } from "../../games/load.ts";
import { inSlices, readRecordFile } from "../../saves/library.ts";
import { loadSave } from "../../saves/parse.ts";
import { saveIds } from "../../saves/store.ts";
import { Button, Icon } from "../../statecharts/controls/Button.tsx";
import { PaintedChart } from "./PaintedChart.tsx";
import type { Painting } from "./painting.ts";
import { RecordTraffic } from "./record-traffic.ts";

type RecordSource = readonly [name: string, read: () => GameRecord | Promise<GameRecord>];

interface Painted {
  readonly paintings: readonly Painting[];
  readonly problems: readonly string[];
}

const MOST_PROBLEMS = 5;

/** The files chosen, or null for the saved games. */
const sourcesOf = (files: readonly File[] | null): RecordSource[] =>
  files?.map((file) => [file.name, () => readRecordFile(file)]) ??
  saveIds().map((id) => [`Saved game ${id}`, () => loadSave(id).record]);

async function paint(sources: readonly RecordSource[], signal: AbortSignal): Promise<Painted> {
  const traffic = new RecordTraffic();
  const problems: string[] = [];
  for await (const [name, read] of inSlices(sources)) {
    if (signal.aborted) break;
    try {
      const record = await read();
      traffic.add(await loadGame(record.game), record);
    } catch (error) {
      problems.push(
        `${name}: ${error instanceof RecordError ? error.located : "It cannot be read"}.`,
      );
    }
  }
  return { paintings: traffic.paintings(), problems };
}

function statusOf(painted: Painted | null): string {
  if (!painted) return "Counting…";
  const leftOut = painted.problems.length;
  return [
    painted.paintings.length === 0 && "There is no finished deal to paint.",
    leftOut > 0 && `${counted(leftOut, "record")} had to be left out.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export default function PaintPage(): ReactNode {
  const [files, setFiles] = useState<readonly File[] | null>(null);
  const [latest, setLatest] = useState<{ files: typeof files; painted: Painted }>();
  const painted = latest?.files === files ? latest.painted : null;

  useEffect(() => {
    const leaving = new AbortController();
    void paint(sourcesOf(files), leaving.signal).then(
      (done) => leaving.signal.aborted || setLatest({ files, painted: done }),
    );
    return () => leaving.abort();
  }, [files]);

  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    // A folder also holds logs, notes and the system's own files.
    setFiles(
      [...target.files!].filter(({ name }) => !target.webkitdirectory || /\.json$/i.test(name)),
    );
    target.value = "";
  }
  const chooser = (label: string, kind: object): ReactNode => (
    <label className="button">
      <Icon name="upload" />
      {label}
      <input className="visually-hidden" type="file" onChange={choose} {...kind} />
    </label>
  );

  return (
    <Page title="On the statechart" className="felt">
      <div className="stack paint-page">
        <div className="row">
          <Button aria-pressed={!files} onClick={() => setFiles(null)}>
            Saved games
          </Button>
          {chooser("A folder of records", { webkitdirectory: "" })}
          {chooser("Some records", { multiple: true, accept: ".json,.txt" })}
        </div>
        <p role="status">{statusOf(painted)}</p>
        {painted?.problems.slice(0, MOST_PROBLEMS).map((problem, index) => (
          <p key={index} className="panel paper problem" role="alert">
            {problem}
          </p>
        ))}
        <div className="arena-results">
          {painted?.paintings.map((painting) => (
            <PaintedChart key={painting.game.id} title={painting.game.title} painting={painting} />
          ))}
        </div>
      </div>
    </Page>
  );
}
