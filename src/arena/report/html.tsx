import { renderToStaticMarkup } from "react-dom/server";
import type { Summary } from "../summary.ts";
import styles from "./report.css?inline";
import { Results } from "./Results.tsx";

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:";

/** One file with no script, which fetches nothing. */
export function htmlReport(summary: Summary): string {
  const title = `${summary.title} tournament`;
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
          <Results summary={summary} />
        </main>
      </body>
    </html>
  );
  return `<!doctype html>\n${renderToStaticMarkup(page)}\n`;
}
