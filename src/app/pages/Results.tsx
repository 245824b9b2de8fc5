import "./results.css";
import { type CSSProperties, type ReactNode, useEffect, useState } from "react";
import { capitalised, counted } from "../../../machines/words.ts";
import { hasExpert } from "../../bots/advice.ts";
import { listingOf } from "../../games/load.ts";
import type { Entry } from "../../saves/parse.ts";
import {
  costPerMove,
  countOf,
  FINISHES,
  type PlayerResults,
  type Result,
  tallyResults,
} from "../../saves/results.ts";
import { Button } from "../../statecharts/controls/Button.tsx";

/** How many matches a chart shows. Those before them are summed up beside it. */
const CHARTED = 10;
const dayFormat = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short" });

function Column({ result, highest }: { result: Result; highest: number }): ReactNode {
  const { id, save, finish } = result;
  const cost = costPerMove([result]);
  const words = `${capitalised(finish)} on ${dayFormat.format(save.savedAt)}`;
  const label = cost === null ? words : `${words}, at a cost of ${cost.toFixed(2)} a move`;
  return (
    <a
      href={`#/${hasExpert(save.record.game) ? "review" : "replay"}/${id}`}
      aria-label={label}
      title={label}
    >
      {cost !== null && (
        <>
          <small>{cost.toFixed(2)}</small>
          <i style={{ "--share": cost / (highest || 1) } as CSSProperties} />
        </>
      )}
      <b data-finish={finish} translate="no">
        {finish[0]}
      </b>
    </a>
  );
}

function Spell({ title, results }: { title: string; results: readonly Result[] }): ReactNode {
  const cost = costPerMove(results);
  return (
    <p>
      <span className="eyebrow">{title}</span>
      <b>{Math.round((100 * countOf(results, "won")) / results.length)}%</b> won
      {cost !== null && (
        <>
          {" · "}cost <b>{cost.toFixed(2)}</b> a move
        </>
      )}
    </p>
  );
}

function OverTime({ results }: { results: readonly Result[] }): ReactNode {
  const latest = results.slice(-CHARTED);
  const earlier = results.slice(0, -CHARTED);
  const highest = Math.max(...latest.map((result) => costPerMove([result]) ?? 0));
  return (
    <div className="over-time">
      <div className="columns">
        {latest.map((result) => (
          <Column key={result.id} {...{ result, highest }} />
        ))}
      </div>
      <div>
        <Spell title={`Since ${dayFormat.format(latest[0]!.save.savedAt)}`} results={latest} />
        {earlier.length > 0 && <Spell title={`The ${earlier.length} before`} results={earlier} />}
      </div>
    </div>
  );
}

function Player({ player, game, results }: PlayerResults): ReactNode {
  return (
    <tbody>
      <tr>
        <th scope="rowgroup">{player}</th>
        <td>{listingOf(game).title}</td>
        {FINISHES.map((finish) => (
          <td key={finish}>{countOf(results, finish)}</td>
        ))}
      </tr>
      <tr>
        <td colSpan={2 + FINISHES.length}>
          <OverTime results={results} />
        </td>
      </tr>
    </tbody>
  );
}

/** The matches whose cost is not known yet, each once, and the newest first. */
function unreviewed(players: readonly PlayerResults[]): Result[] {
  const results = players.flatMap((each) => (hasExpert(each.game) ? each.results : []));
  const byId = new Map(results.filter(({ cost }) => !cost).map((result) => [result.id, result]));
  return [...byId.values()].sort((a, b) => b.save.savedAt - a.save.savedAt);
}

/** Each person's wins, draws and losses, and how they have played from match to match. */
export function Results({ entries }: { entries: readonly Entry[] }): ReactNode {
  /** The matches that are waiting for the worker. */
  const [queue, setQueue] = useState<readonly Result[]>([]);
  const [hasFailed, setFailed] = useState(false);
  const players = tallyResults(entries);
  const waiting = unreviewed(players);

  useEffect(() => {
    const [next, ...rest] = queue;
    if (!next) return;
    const leaving = new AbortController();
    import("../../review/costs.ts")
      .then(({ reviewForCosts }) => reviewForCosts(next.id, next.save.record, leaving.signal))
      .catch(() => setFailed(true))
      .finally(() => leaving.signal.aborted || setQueue(rest));
    return () => leaving.abort();
  }, [queue]);

  if (players.length === 0) return null;
  return (
    <details className="panel paper results" open={players.length <= 6}>
      <summary>Players’ results</summary>
      <table>
        <thead>
          <tr>
            {["player", "game", ...FINISHES].map((heading) => (
              <th key={heading} scope="col">
                {capitalised(heading)}
              </th>
            ))}
          </tr>
        </thead>
        {players.map((each) => (
          <Player key={each.game + each.player} {...each} />
        ))}
      </table>
      <footer className="row">
        <p className="soft">
          A bar is the points that faults cost, for each move of a reviewed match. Lower is better.
          {hasFailed && waiting.length > 0 && " A review failed."}
        </p>
        {waiting.length > 0 && (
          <Button icon="review" onClick={() => setQueue(queue.length > 0 ? [] : waiting)}>
            {queue.length > 0
              ? `Stop, with ${queue.length} to go`
              : `Review ${counted(waiting.length, "game")}`}
          </Button>
        )}
      </footer>
    </details>
  );
}
