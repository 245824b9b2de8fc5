import { useEffect, useMemo, useState } from "react";
import type { Diagram } from "../../charts/diagrams.ts";
import { drawScene, knownScene } from "../../charts/drawing.ts";
import type { Chart } from "../../charts/model.ts";
import type { Shape } from "../../charts/scene.ts";
import { useSurroundings } from "../surroundings.ts";

/**
 * A diagram's scene: at once if its layout is known. Until ELK has made any other, it is the
 * scene as it was before the last fold, or null.
 */
export function useScene(chart: Chart, diagram: Diagram): Shape | Error | null {
  const { loadElk } = useSurroundings();
  const known = useMemo(() => knownScene(chart, diagram), [chart, diagram]);
  const { slug } = diagram;
  const [last, setLast] = useState<{ chart: Chart; slug: string; scene: Shape | Error }>();
  if (known && known !== last?.scene) setLast({ chart, slug, scene: known });
  useEffect(() => {
    if (known) return;
    let isWanted = true;
    void drawScene(chart, diagram, loadElk)
      .catch((error: Error) => new Error(error.message))
      .then((scene) => isWanted && setLast({ chart, slug: diagram.slug, scene }));
    return () => void (isWanted = false);
  }, [chart, diagram, known, loadElk]);
  return known ?? (last?.chart === chart && last.slug === slug ? last.scene : null);
}
