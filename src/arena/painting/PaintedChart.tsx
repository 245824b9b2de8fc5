import "./painting.css";
import { type ReactNode, useMemo, useState } from "react";
import { isInspecting } from "../../app/inspecting.ts";
import { loadElk } from "../../app/inspector/elk.ts";
import { openMoment } from "../../app/inspector/open-moment.ts";
import { type Diagram, homeOf } from "../../statecharts/charts/diagrams.ts";
import { ChartPane } from "../../statecharts/inspector/chart/ChartPane.tsx";
import type { Lights, Clickable } from "../../statecharts/inspector/chart/LitScene.tsx";
import { Isolated } from "../../statecharts/inspector/controls/Isolated.tsx";
import { Tabs } from "../../statecharts/inspector/controls/Tabs.tsx";
import { SurroundingsContext } from "../../statecharts/inspector/surroundings.ts";
import { isStill } from "../../ui/settings.ts";
import type { Example } from "../playtest/traffic.ts";
import { PaintedSection } from "./PaintedSection.tsx";
import { diagramOf, exampleOf, type Painting } from "./painting.ts";

const NONE = new Set<string>();
const UNLIT: Lights = { active: NONE, current: NONE, trail: NONE, sendable: NONE, covered: null };

interface DiagramsProps {
  readonly painting: Painting;
  readonly onOpen: (example: Example, id: string) => void;
}

function Diagrams({ painting, onOpen }: DiagramsProps): ReactNode {
  const { chart, diagrams, focus, neverTaken } = painting;
  const [slug, setSlug] = useState(focus.slug);
  const diagram = diagrams.find((each) => each.slug === slug)!;

  function tabOf(each: Diagram): string {
    const { length } = neverTaken.filter((id) => diagramOf(chart, diagrams, id) === each);
    return length > 0 ? `${each.title} (${length} never)` : each.title;
  }

  function labelOf({ kind, id }: Clickable): string {
    if (kind !== "transition") return `Show ${id}`;
    if (exampleOf(painting, id)) return `Open a game at ${id}`;
    return `${id}: ${neverTaken.includes(id) ? "never taken" : "not counted"}`;
  }

  function onPick({ kind, id }: Clickable): void {
    const example = exampleOf(painting, id);
    if (kind !== "transition") setSlug(homeOf(chart, diagrams, id).slug);
    else if (example) onOpen(example, id);
  }

  return (
    <div className="inspector">
      <div className="diagrams">
        <Tabs
          label="Painted diagrams"
          titles={diagrams.map(tabOf)}
          selected={tabOf(diagram)}
          onSelect={(tab) => setSlug(diagrams.find((each) => tabOf(each) === tab)!.slug)}
        />
      </div>
      <div className="workbench">
        <ChartPane {...{ chart, diagram, labelOf, onPick }} lights={UNLIT} follow={null} />
      </div>
    </div>
  );
}

/** The inspector's chart pane with counts on it. A click opens a real game in the sandbox. */
export function PaintedChart(props: { title: string; painting: Painting }): ReactNode {
  const [host, setHost] = useState<HTMLElement | null>(null);
  const surroundings = useMemo(
    () => host && { loadElk, isStill, keyboard: host, prefersPlainWords: true },
    [host],
  );

  async function open({ record, deal }: Example, id: string): Promise<void> {
    await openMoment(record, deal, id);
    // The sandbox hides this page, which loses its place.
    const stop = isInspecting.listen(() => {
      stop();
      requestAnimationFrame(() => host!.scrollIntoView({ block: "center" }));
    });
  }

  return (
    <PaintedSection
      {...props}
      hint="Click a count to open a real game at that moment."
      linkTo={(example, id, count) => (
        <button type="button" onClick={() => void open(example, id)}>
          {count}
        </button>
      )}
    >
      <div ref={setHost}>
        <Isolated className="painted-chart">
          {surroundings && (
            <SurroundingsContext value={surroundings}>
              <Diagrams painting={props.painting} onOpen={open} />
            </SurroundingsContext>
          )}
        </Isolated>
      </div>
    </PaintedSection>
  );
}
