import type { ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:";

interface Head {
  readonly title: string;
  readonly styles: string;
  readonly generator?: string;
  readonly theme?: "light";
}

/** One file with no script, which fetches nothing. */
export function htmlFile({ title, styles, generator, theme }: Head, body: ReactNode): string {
  const page = (
    <html lang="en" data-theme={theme}>
      <head>
        <meta charSet="utf-8" />
        {generator && <meta name="generator" content={generator} />}
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta httpEquiv="Content-Security-Policy" content={POLICY} />
        <title>{title}</title>
        <style>{styles}</style>
      </head>
      {body}
    </html>
  );
  return `<!doctype html>\n${renderToStaticMarkup(page)}\n`;
}
