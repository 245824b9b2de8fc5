import "./painting.css";
import { type ReactNode, useMemo, useState } from "react";
import { loadElk } from "../../app/inspector/elk.ts";
import { openMoment } from "../../app/inspector/open-moment.ts";
import { homeOf } from "../../statecharts/charts/diagrams.ts";
import { ChartPane } from "../../statecharts/inspector/chart/ChartPane.tsx";
import type { Lights, Target } from "../../statecharts/inspector/chart/LitScene.tsx";
import { Isolated } from "../../statecharts/inspector/controls/Isolated.tsx";
import { Tabs } from "../../statecharts/inspector/controls/Tabs.tsx";
import { SurroundingsContext } from "../../statecharts/inspector/surroundings.ts";
import { isStill } from "../../ui/settings.ts";
import { PaintedSection } from "./PaintedSection.tsx";
import { exampleOf, type Painting } from "./painting.ts";

const NONE = new Set<string>();
const UNLIT: Lights = { active: NONE, current: NONE, trail: NONE, sendable: NONE, covered: null };

function Diagrams({ painting }: { painting: Painting }): ReactNode {
  const { chart, diagrams, focus, neverTaken } = painting;
  const [title, setTitle] = useState(focus.title);
  const diagram = diagrams.find((each) => each.title === title)!;

  function labelOf({ kind, id }: Target): string {
    if (kind !== "transition") return `Show ${id}`;
    if (exampleOf(painting, id)) return `Open a game at ${id}`;
    return `${id}: ${neverTaken.includes(id) ? "never taken" : "not counted"}`;
  }

  function onPick({ kind, id }: Target): void {
    const example = exampleOf(painting, id);
    if (kind !== "transition") setTitle(homeOf(chart, diagrams, id).title);
    else if (example) void openMoment(example.record, example.deal, id);
  }

  return (
    <div className="inspector">
      <div className="diagrams">
        <Tabs
          label="Painted diagrams"
          titles={diagrams.map((each) => each.title)}
          selected={title}
          onSelect={setTitle}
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
  const [keyboard, setKeyboard] = useState<HTMLElement | null>(null);
  const surroundings = useMemo(
    () => keyboard && { loadElk, isStill, keyboard, prefersPlainWords: true },
    [keyboard],
  );
  return (
    <PaintedSection
      {...props}
      hint="Click a count to open a real game at that moment."
      linkTo={({ record, deal }, id, count) => (
        <button type="button" onClick={() => void openMoment(record, deal, id)}>
          {count}
        </button>
      )}
    >
      <div ref={setKeyboard}>
        <Isolated className="painted-chart">
          {surroundings && (
            <SurroundingsContext value={surroundings}>
              <Diagrams painting={props.painting} />
            </SurroundingsContext>
          )}
        </Isolated>
      </div>
    </PaintedSection>
  );
}
