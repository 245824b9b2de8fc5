import type { ReactNode } from "react";
import { loadGame } from "../../games/load.ts";
import type { LoadElk } from "../../statecharts/charts/drawing.ts";
import { htmlFile } from "../../ui/html-file.tsx";
import { type Painting, paintingOf } from "../painting/painting.ts";
import { stillPainting } from "../painting/still.tsx";
import { isPlaytest, type Setback, type Summary } from "../summary.ts";
import { RecordLink } from "./parts.tsx";
import styles from "./report.css?inline";
import { Results } from "./Results.tsx";
import { WorstDeals } from "./WorstDeals.tsx";

const PAINTED = "On the statechart";

const downloadLink = ({ record, set, recordFile }: Setback): ReactNode => (
  <RecordLink record={record} name={`${record.game}-${set + 1}`} title={recordFile} />
);

const arenaFile = (title: string, content: ReactNode): string =>
  htmlFile(
    { title: `${title} · Gander`, styles },
    <body className="felt">
      <main className="stack">
        <h1>{title}</h1>
        {content}
      </main>
    </body>,
  );

export async function htmlReport(summary: Summary, loadElk: LoadElk): Promise<string> {
  const { game, title, variants } = summary;
  const painting = variants && paintingOf(await loadGame(game), variants);
  return arenaFile(
    `${title} ${isPlaytest(summary) ? "playtest" : "tournament"}`,
    <Results
      summary={summary}
      chart={painting && (await stillPainting(PAINTED, painting, loadElk))}
    >
      <WorstDeals summary={summary} linkTo={downloadLink} />
    </Results>,
  );
}

export async function htmlPaintings(
  paintings: readonly Painting[],
  loadElk: LoadElk,
): Promise<string> {
  const sections = await Promise.all(
    paintings.map((painting) => stillPainting(painting.game.title, painting, loadElk)),
  );
  return arenaFile(PAINTED, <div className="arena-results">{sections}</div>);
}
