import type { ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:";

interface Head {
  readonly title: string;
  readonly styles: string;
  readonly generator?: string;
  readonly theme?: "light";
  readonly hasPictures?: boolean;
}

/** One file with no script, which fetches nothing. */
export function htmlFile(head: Head, body: ReactNode): string {
  const { title, styles, generator, theme, hasPictures } = head;
  const policy = hasPictures ? `${POLICY}; img-src data:` : POLICY;
  const page = (
    <html lang="en" data-theme={theme}>
      <head>
        <meta charSet="utf-8" />
        {generator && <meta name="generator" content={generator} />}
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta httpEquiv="Content-Security-Policy" content={policy} />
        <title>{title}</title>
        <style>{styles}</style>
      </head>
      {body}
    </html>
  );
  return `<!doctype html>\n${renderToStaticMarkup(page)}\n`;
}
