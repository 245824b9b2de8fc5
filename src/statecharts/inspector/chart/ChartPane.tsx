import type { ReactNode } from "react";
import { boxFor, type Diagram } from "../../charts/diagrams.ts";
import type { Chart } from "../../charts/model.ts";
import { prefer } from "../preferences.ts";
import { ChartSwitch } from "./ChartSwitch.tsx";
import { type Lights, LitScene, type Clickable } from "./LitScene.tsx";
import { useReading } from "./use-reading.ts";
import { useScene } from "./use-scene.ts";
import { Viewport } from "./Viewport.tsx";

interface ChartPaneProps {
  readonly chart: Chart;
  readonly diagram: Diagram;
  readonly lights: Lights;
  /** A state to keep in sight. */
  readonly follow: string | null;
  /** Says what a click on a state, transition or signpost does. */
  readonly labelOf: (target: Clickable) => string;
  readonly onPick: (target: Clickable) => void;
  /** More buttons for its bar. */
  readonly children?: ReactNode;
}

/** One diagram to pan, zoom and fold. It knows nothing of timelines: its caller says what is lit. */
export function ChartPane(props: ChartPaneProps): ReactNode {
  const { chart, lights, follow, labelOf, onPick } = props;
  const { diagram, plainWords, refusals, toggle } = useReading(chart, props.diagram);
  const scene = useScene(chart, diagram);
  const followed = follow && boxFor(chart, diagram, follow);
  const hasRefusals = [...chart.transitions.values()].some(({ refusal }) => refusal);
  return (
    <div className="chart" role="tabpanel" aria-label={diagram.title} aria-busy={!scene}>
      <div className="overlays">
        {props.children}
        <ChartSwitch
          icon="words"
          name="Plain words"
          isOn={plainWords}
          onClick={() => prefer({ plainWords: !plainWords })}
        />
        {hasRefusals && (
          <ChartSwitch
            icon="refusal"
            name="Refusals"
            isOn={refusals}
            onClick={() => prefer({ refusals: !refusals })}
          />
        )}
      </div>
      {scene && !(scene instanceof Error) ? (
        <Viewport
          key={`${chart.root.id} ${diagram.slug}`}
          width={Number(scene.attributes.width)}
          height={Number(scene.attributes.height)}
          follow={followed ? `.state[data-id="${CSS.escape(followed.id)}"]` : null}
        >
          <LitScene
            name={`${diagram.title} statechart`}
            {...{ scene, lights }}
            labelOf={(target) => (target.kind === "toggle" ? target.label : labelOf(target))}
            onPick={(target) => (target.kind === "toggle" ? toggle(target.id) : onPick(target))}
          />
        </Viewport>
      ) : (
        <p className="waiting soft">{scene ? `${scene.message}.` : "Laying out…"}</p>
      )}
    </div>
  );
}
