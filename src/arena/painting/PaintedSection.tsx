import type { ReactNode } from "react";
import type { Example } from "../playtest/traffic.ts";
import { Table } from "../report/parts.tsx";
import { figure } from "../wording.ts";
import type { Painting } from "./painting.ts";

interface PaintedSectionProps {
  readonly title: string;
  readonly painting: Painting;
  /** What a click on a count does, as a sentence. */
  readonly hint: string;
  readonly linkTo: (example: Example, id: string, count: string) => ReactNode;
  /** The chart itself. */
  readonly children: ReactNode;
}

/** A painted chart with its key and its figures, for the page and the HTML report alike. */
export function PaintedSection(props: PaintedSectionProps): ReactNode {
  const { title, painting, hint, linkTo, children } = props;
  const { variants, taken, neverTaken } = painting;
  const rowOf = (id: string): ReactNode[] => [
    id,
    ...variants.map(({ examples, taken: counts }) => {
      const count = figure(counts[id] ?? 0);
      return examples[id] ? linkTo(examples[id], id, count) : count;
    }),
  ];
  return (
    <section className="panel paper stack across transitions painted">
      <header>
        <h3>{title}</h3>
        <p className="key">
          <span>{variants.map(({ name }) => name).join(" → ")}</span>
          {neverTaken.length > 0 && <span className="never">{neverTaken.length} never taken</span>}
        </p>
      </header>
      <p className="soft">
        The thicker an arrow, the more often it was taken. {hint} Refusals and a person’s steps of
        choosing have no count.
      </p>
      {children}
      <details>
        <summary>The counts as a table</summary>
        <Table
          label="Transitions taken"
          headings={["Transition", ...variants.map(({ name }) => name)]}
          rows={[...neverTaken, ...taken].map(rowOf)}
        />
      </details>
    </section>
  );
}
