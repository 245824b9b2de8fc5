import "./saved-games.css";
import { type ChangeEvent, type ReactNode, useState } from "react";
import { totalsOf } from "../../../machines/match/match.ts";
import { RecordError } from "../../../machines/record/record.ts";
import { counted } from "../../../machines/words.ts";
import { listingOf } from "../../games/load.ts";
import {
  addRecord,
  deleteSave,
  type Entry,
  exportSave,
  listSaves,
  readRecordFile,
} from "../../saves/library.ts";
import { tallyResults } from "../../saves/results.ts";
import { type Save, unsaved } from "../../saves/store.ts";
import { Button, Icon } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Page } from "../Page.tsx";

const PAGE_SIZE = 30;
const dateFormat = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function standing({ record, winners }: Save): string {
  if (winners.length === 0) return "Unfinished";
  return winners.length > 1 ? "Drawn" : `Won by ${record.players[winners[0]!]}`;
}

function Summary({ entry }: { entry: Entry }): ReactNode {
  if (!entry.save) {
    return (
      <div>
        <h3>Unreadable game {entry.id}</h3>
        <p className="problem">{entry.problem}. It is kept as it is.</p>
      </div>
    );
  }
  const { record, scores, savedAt } = entry.save;
  const totals = totalsOf({ players: record.players, scores });
  return (
    <div>
      <h3>
        {listingOf(record.game).title} <span className="badge">{standing(entry.save)}</span>{" "}
        {record.revealed && <span className="badge">Revealed</span>}
        {unsaved.has(entry.id) && <span className="badge gold">Not in storage: export it</span>}
      </h3>
      <p>{record.players.map((name, seat) => `${name} ${totals[seat]}`).join(" · ")}</p>
      <p className="soft">{dateFormat.format(savedAt)}</p>
    </div>
  );
}

function ResultsTable({ entries }: { entries: readonly Entry[] }): ReactNode {
  const results = tallyResults(entries.flatMap(({ save }) => save ?? []));
  if (results.length === 0) return null;
  return (
    <details className="panel paper results" open={results.length <= 6}>
      <summary>Players’ results</summary>
      <table>
        <thead>
          <tr>
            {["Player", "Game", "Won", "Drawn", "Lost"].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {results.map(({ player, game, won, drawn, lost }) => (
            <tr key={game + player}>
              <th scope="row">{player}</th>
              <td>{listingOf(game).title}</td>
              <td>{won}</td>
              <td>{drawn}</td>
              <td>{lost}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

async function importFile(file: File): Promise<string | null> {
  try {
    await addRecord(await readRecordFile(file));
    return null;
  } catch (error) {
    return `${file.name}: ${error instanceof RecordError ? error.located : "The file cannot be read"}.`;
  }
}

export default function SavedGames(): ReactNode {
  const [entries, setEntries] = useState(listSaves);
  const [shown, setShown] = useState(PAGE_SIZE);
  const [imports, setImports] = useState<readonly (string | null)[]>([]);
  const [doomed, setDoomed] = useState<Entry | null>(null);
  const imported = imports.filter((problem) => !problem).length;

  async function importFiles({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    setImports(await Promise.all([...target.files!].map(importFile)));
    setEntries(listSaves());
    // So that the same file can be chosen again once it is mended.
    target.value = "";
  }

  function deleteDoomed(): void {
    deleteSave(doomed!.id);
    setDoomed(null);
    setEntries(listSaves());
  }

  return (
    <Page title="Saved games" className="felt">
      <div className="stack saved-games">
        <div className="row">
          <h2>
            {entries.length > 0 ? counted(entries.length, "game") : "No games"} in this browser
          </h2>
          <label className="button">
            <Icon name="upload" />
            Import
            <input
              className="visually-hidden"
              type="file"
              accept=".json,.txt"
              multiple
              onChange={importFiles}
            />
          </label>
        </div>
        <p role="status">{imported > 0 && `Imported ${counted(imported, "game")}.`}</p>
        {imports.filter(Boolean).map((problem, index) => (
          <p key={index} className="panel paper problem" role="alert">
            {problem}
          </p>
        ))}
        {entries.length === 0 && (
          <p className="soft">Every game that you start is kept here, move by move.</p>
        )}
        <ResultsTable entries={entries} />
        <ul className="stack" aria-label="Saved games">
          {entries.slice(0, shown).map((entry) => (
            <li key={entry.id} className="panel paper">
              <Summary entry={entry} />
              <div className="row">
                {entry.save && (
                  <>
                    <a
                      className={entry.save.winners.length > 0 ? "button" : "button primary"}
                      href={`#/play/${entry.id}`}
                    >
                      {entry.save.winners.length > 0 ? "Result" : "Continue"}
                    </a>
                    <a className="button" href={`#/replay/${entry.id}`}>
                      Replay
                    </a>
                    {entry.save.scores.length > 0 && (
                      <a className="button" href={`#/review/${entry.id}`}>
                        Review
                      </a>
                    )}
                  </>
                )}
                <Button
                  look="quiet"
                  icon="download"
                  label="Export"
                  onClick={() => exportSave(entry.id)}
                />
                <Button
                  look="quiet"
                  icon="delete"
                  label="Delete"
                  onClick={() => setDoomed(entry)}
                />
              </div>
            </li>
          ))}
        </ul>
        {entries.length > shown && <Button onClick={() => setShown(shown * 3)}>Show more</Button>}
      </div>
      {doomed && (
        <Dialog title="Delete this game?" onClose={() => setDoomed(null)}>
          <Summary entry={doomed} />
          <div className="row">
            <Button look="primary" onClick={deleteDoomed}>
              Delete for good
            </Button>
          </div>
        </Dialog>
      )}
    </Page>
  );
}
