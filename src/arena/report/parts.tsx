import type { ReactNode } from "react";
import type { GameRecord } from "../../../machines/record/record.ts";
import type { Estimate } from "../ratios.ts";
import { estimateParts } from "../wording.ts";

export const WithMargin = ({
  parts: [mean, margin],
}: {
  parts: readonly [string, string];
}): ReactNode => (
  <span className="estimate">
    {mean} <small>{margin}</small>
  </span>
);

export const Figure = ({ of, isRate }: { of: Estimate; isRate?: boolean }): ReactNode => (
  <WithMargin parts={estimateParts(of, isRate)} />
);

interface RecordLinkProps {
  readonly record: GameRecord;
  /** For the file, without its ending. */
  readonly name: string;
  readonly title?: string | undefined;
}

/** Downloads a record that the link itself holds. */
export const RecordLink = ({ record, name, title }: RecordLinkProps): ReactNode => (
  <a
    download={`${name}.json`}
    title={title}
    href={`data:application/json,${encodeURIComponent(JSON.stringify(record))}`}
  >
    Record
  </a>
);

interface TableProps {
  readonly label: string;
  readonly headings: readonly string[];
  /** The first cell of each is its heading. */
  readonly rows: readonly (readonly ReactNode[])[];
}

export const Table = ({ label, headings, rows }: TableProps): ReactNode => (
  // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- so that keys can scroll it
  <div className="scrolls" role="group" aria-label={label} tabIndex={0}>
    <table aria-label={label}>
      <thead>
        <tr>
          {headings.map((heading, column) => (
            <th key={column} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([heading, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{heading}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  </div>
);
