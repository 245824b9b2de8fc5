import "./saved-games.css";
import { type ChangeEvent, type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { totalsOf } from "../../../machines/match/match.ts";
import { counted } from "../../../machines/words.ts";
import { hasExpert } from "../../bots/advice.ts";
import { listingOf } from "../../games/load.ts";
import { forgetCosts } from "../../saves/costs.ts";
import { backupText, exportSave, importFiles, type ImportReport } from "../../saves/files.ts";
import type { Entry } from "../../saves/parse.ts";
import { askToPersist, deleteSave, isFinished, type Save, unsaved } from "../../saves/store.ts";
import { useLibrary } from "../../saves/use-library.ts";
import { Button, Icon } from "../../statecharts/controls/Button.tsx";
import { Dialog } from "../../statecharts/controls/Dialog.tsx";
import { download } from "../../statecharts/controls/download.ts";
import { Page } from "../Page.tsx";
import { Results } from "./Results.tsx";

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
      {entry.problem && <p className="problem">{entry.problem}.</p>}
      <p className="soft">{dateFormat.format(savedAt)}</p>
    </div>
  );
}

function importSummary({ added, updated, known }: ImportReport): string {
  const sentences = [
    added > 0 && `Imported ${counted(added, "game")}.`,
    updated > 0 && `Imported later moves of ${counted(updated, "game")}.`,
    known > 0 && `${counted(known, "game")} ${known === 1 ? "was" : "were"} here already.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

const exportAll = (): void =>
  download(`gander-backup-${new Date().toLocaleDateString("sv")}.json`, backupText());

export default function SavedGames(): ReactNode {
  const [entries, refresh] = useLibrary();
  const [shown, setShown] = useState(PAGE_SIZE);
  const [report, setReport] = useState<ImportReport | "importing" | null>(null);
  const [doomed, setDoomed] = useState<Entry | null>(null);
  const list = useRef<HTMLUListElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const problems = report === "importing" ? [] : (report?.problems ?? []);

  async function importChosen({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const files = [...target.files!];
    // So that the same file can be chosen again once it is mended.
    target.value = "";
    setReport("importing");
    setReport(await importFiles(files));
    refresh();
    askToPersist();
  }

  function remove({ id }: Entry): void {
    const place = entries.findIndex((entry) => entry.id === id);
    forgetCosts(id);
    deleteSave(id);
    flushSync(() => {
      setDoomed(null);
      refresh();
    });
    const neighbour = list.current!.children[place] ?? list.current!.lastElementChild;
    (neighbour?.querySelector<HTMLElement>("a, button") ?? heading.current!).focus();
  }

  return (
    <Page title="Saved games" className="felt">
      <div className="stack saved-games">
        <div className="row">
          <h2 ref={heading} tabIndex={-1}>
            {entries.length > 0 ? counted(entries.length, "game") : "No games"} in this browser
          </h2>
          <div className="row">
            <label className="button">
              <Icon name="upload" />
              Import
              <input
                className="visually-hidden"
                type="file"
                accept=".json,.txt"
                multiple
                onChange={importChosen}
              />
            </label>
            {entries.length > 0 && (
              <>
                <Button icon="download" onClick={exportAll}>
                  Export all
                </Button>
                <a className="button" href="#/paint">
                  <Icon name="chart" />
                  On the statechart
                </a>
              </>
            )}
          </div>
        </div>
        <p className="soft">
          {entries.length > 0
            ? "A browser may clear what it stores, and Safari does after a week away. Export all puts every game and result in one file."
            : "Every game that you start is kept here, move by move."}
        </p>
        <p role="status">
          {report === "importing" ? "Importing…" : report && importSummary(report)}
        </p>
        {unsaved.size > 0 && (
          <p className="panel paper problem" role="alert">
            Storage is full or blocked, so {counted(unsaved.size, "game")} will last only until this
            tab closes.
          </p>
        )}
        {problems.map((problem, index) => (
          <p key={index} className="panel paper problem" role="alert">
            {problem}
          </p>
        ))}
        <Results entries={entries} />
        <ul ref={list} className="stack" aria-label="Saved games">
          {entries.slice(0, shown).map((entry) => (
            <li key={entry.id} className="panel paper">
              <Summary entry={entry} />
              <div className="row">
                {entry.save && (
                  <>
                    <a
                      className={isFinished(entry.save) ? "button" : "button primary"}
                      href={`#/play/${entry.id}`}
                    >
                      {isFinished(entry.save) ? "Result" : "Continue"}
                    </a>
                    <a className="button" href={`#/replay/${entry.id}`}>
                      Replay
                    </a>
                    {entry.save.scores.length > 0 && hasExpert(entry.save.record.game) && (
                      <a className="button" href={`#/review/${entry.id}`}>
                        Review
                      </a>
                    )}
                  </>
                )}
                <Button icon="download" label="Export" onClick={() => exportSave(entry.id)} />
                <Button icon="delete" label="Delete" onClick={() => setDoomed(entry)} />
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
            <Button look="primary" onClick={() => remove(doomed)}>
              Delete for good
            </Button>
          </div>
        </Dialog>
      )}
    </Page>
  );
}
