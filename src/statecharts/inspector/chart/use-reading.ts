import { useStore } from "@nanostores/react";
import { useMemo } from "react";
import { adjusted, type Diagram } from "../../charts/diagrams.ts";
import type { Chart } from "../../charts/model.ts";
import { prefer, preferences } from "../preferences.ts";
import { useSurroundings } from "../surroundings.ts";

export interface DiagramReading {
  /** The diagram as the reader likes it. */
  readonly diagram: Diagram;
  readonly plainWords: boolean;
  readonly refusals: boolean;
  readonly toggle: (id: string) => void;
}

export function useReading(chart: Chart, diagram: Diagram): DiagramReading {
  const { prefersPlainWords } = useSurroundings();
  const { plainWords = prefersPlainWords, refusals, toggled: byDiagram } = useStore(preferences);
  const key = `${chart.root.id} ${diagram.slug}`;
  const toggled = byDiagram[key];
  function toggle(id: string): void {
    const others = toggled?.filter((each) => each !== id) ?? [];
    prefer({ toggled: { ...byDiagram, [key]: toggled?.includes(id) ? others : [...others, id] } });
  }
  return {
    diagram: useMemo(
      () => adjusted(chart, diagram, { plainWords, refusals, toggled }),
      [chart, diagram, plainWords, refusals, toggled],
    ),
    plainWords,
    refusals,
    toggle,
  };
}
