import type { ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { isPlaytest, type Setback, type Summary } from "../summary.ts";
import styles from "./report.css?inline";
import { Results } from "./Results.tsx";
import { WorstDeals } from "./WorstDeals.tsx";

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:";

const downloadLink = ({ record, set, recordFile }: Setback): ReactNode => (
  <a
    download={`${record.game}-${set + 1}.json`}
    title={recordFile}
    href={`data:application/json,${encodeURIComponent(JSON.stringify(record))}`}
  >
    Record
  </a>
);

/** One file with no script, which fetches nothing. */
export function htmlReport(summary: Summary): string {
  const title = `${summary.title} ${isPlaytest(summary) ? "playtest" : "tournament"}`;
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
          <Results summary={summary}>
            <WorstDeals summary={summary} linkTo={downloadLink} />
          </Results>
        </main>
      </body>
    </html>
  );
  return `<!doctype html>\n${renderToStaticMarkup(page)}\n`;
}
