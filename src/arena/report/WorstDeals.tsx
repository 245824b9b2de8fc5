import type { ReactNode } from "react";
import { byRank, type Setback, type Summary } from "../summary.ts";
import { costliestWords, setbackWords } from "../wording.ts";
import { BotName } from "./plots.tsx";

interface WorstDealsProps {
  readonly summary: Summary;
  /** Draws the way to a deal's game: a download in a report, and a replay in the page. */
  readonly linkTo: (setback: Setback) => ReactNode;
}

export function WorstDeals({ summary, linkTo }: WorstDealsProps): ReactNode {
  const bots = byRank(summary.bots).filter(({ worst }) => worst.length > 0);
  if (bots.length === 0) return null;
  return (
    <section className="panel paper stack across worst-deals">
      <h3>Worst {summary.dealNoun}s, against the same cards in other hands</h3>
      {bots.map((bot) => (
        <div key={bot.name} className="group">
          <h4>
            <BotName bot={bot} bots={summary.bots} />
          </h4>
          <ul>
            {bot.worst.map((setback) => (
              <li key={setback.set}>
                <div>
                  <p>{setbackWords(setback, summary)}</p>
                  {setback.costliest !== undefined && (
                    <p className="soft">{costliestWords(setback)}</p>
                  )}
                  {setback.logFile && <p className="soft">Log: {setback.logFile}</p>}
                </div>
                {linkTo(setback)}
              </li>
            ))}
          </ul>
        </div>
      ))}
    </section>
  );
}
