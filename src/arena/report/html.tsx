import type { ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { loadGame } from "../../games/load.ts";
import type { LoadElk } from "../../statecharts/charts/drawing.ts";
import { type Painting, paintingOf } from "../painting/painting.ts";
import { stillPainting } from "../painting/still.tsx";
import { isPlaytest, type Setback, type Summary } from "../summary.ts";
import { RecordLink } from "./parts.tsx";
import styles from "./report.css?inline";
import { Results } from "./Results.tsx";
import { WorstDeals } from "./WorstDeals.tsx";

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:";
const PAINTED = "On the statechart";

const downloadLink = ({ record, set, recordFile }: Setback): ReactNode => (
  <RecordLink record={record} name={`${record.game}-${set + 1}`} title={recordFile} />
);

/** One file with no script, which fetches nothing. */
function htmlFile(title: string, content: ReactNode): string {
  const page = (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta httpEquiv="Content-Security-Policy" content={POLICY} />
        <title>{`${title} · Gander`}</title>
        <style>{styles}</style>
      </head>
      <body className="felt">
        <main className="stack">
          <h1>{title}</h1>
          {content}
        </main>
      </body>
    </html>
  );
  return `<!doctype html>\n${renderToStaticMarkup(page)}\n`;
}

export async function htmlReport(summary: Summary, loadElk: LoadElk): Promise<string> {
  const { game, title, variants } = summary;
  const painting = variants && paintingOf(await loadGame(game), variants);
  return htmlFile(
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
  return htmlFile(PAINTED, <div className="arena-results">{sections}</div>);
}
