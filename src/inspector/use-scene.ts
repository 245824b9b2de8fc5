import { useEffect, useMemo, useState } from "react";
import type { Diagram } from "../statecharts/charts/diagrams.ts";
import { drawScene, knownScene } from "../statecharts/charts/drawing.ts";
import type { Chart } from "../statecharts/charts/model.ts";
import type { Shape } from "../statecharts/charts/scene.ts";
import { loadElk } from "./elk.ts";

/**
 * A diagram's picture: at once if its layout is known. Until ELK has made any other, it is the
 * picture as it was before the last fold, or null.
 */
export function useScene(chart: Chart, diagram: Diagram): Shape | Error | null {
  const name = `${chart.root.id} ${diagram.slug}`;
  const known = useMemo(() => knownScene(chart, diagram), [chart, diagram]);
  const [last, setLast] = useState<{ name: string; scene: Shape | Error }>();
  if (known && known !== last?.scene) setLast({ name, scene: known });
  useEffect(() => {
    if (known) return;
    let isWanted = true;
    void drawScene(chart, diagram, loadElk)
      .catch((error: Error) => new Error(error.message))
      .then((scene) => isWanted && setLast({ name, scene }));
    return () => void (isWanted = false);
  }, [name, chart, diagram, known]);
  return known ?? (last?.name === name ? last.scene : null);
}
