import { useEffect, useMemo, useState } from "react";
import type { Diagram } from "../statecharts/charts/diagrams.ts";
import type { Chart } from "../statecharts/charts/model.ts";
import { knownLayout, layoutFor } from "../statecharts/charts/placement.ts";
import { sceneOf, type Shape } from "../statecharts/charts/scene.ts";
import { sketchOf } from "../statecharts/charts/sketch.ts";
import { loadElk } from "./elk.ts";

/**
 * A diagram's picture: at once if its layout is known. Until ELK has made any other, it is the
 * picture as it was before the last fold, or null.
 */
export function useScene(chart: Chart, diagram: Diagram): Shape | Error | null {
  const name = `${chart.root.id} ${diagram.slug}`;
  const sketch = useMemo(() => sketchOf(chart, diagram), [chart, diagram]);
  const known = useMemo(() => {
    const layout = knownLayout(sketch);
    return layout && sceneOf(sketch, layout);
  }, [sketch]);
  const [last, setLast] = useState<{ name: string; scene: Shape | Error }>();
  if (known && known !== last?.scene) setLast({ name, scene: known });
  useEffect(() => {
    if (known) return;
    let isWanted = true;
    void layoutFor(sketch, loadElk)
      .then((layout) => sceneOf(sketch, layout))
      .catch((error: Error) => new Error(error.message))
      .then((scene) => isWanted && setLast({ name, scene }));
    return () => void (isWanted = false);
  }, [name, sketch, known]);
  return known ?? (last?.name === name ? last.scene : null);
}
