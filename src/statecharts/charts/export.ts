import type { Diagram } from "./diagrams.ts";
import type { Format } from "./formats.ts";
import { mermaidOf } from "./mermaid.ts";
import type { Chart } from "./model.ts";
import { layoutFor, type LoadElk } from "./placement.ts";
import { sceneOf } from "./scene.ts";
import { sketchOf } from "./sketch.ts";
import { svgOf } from "./svg.ts";

/** A diagram as a file's text. It is made from the definition alone, and holds nothing of any game. */
export async function exportDiagram(
  chart: Chart,
  diagram: Diagram,
  format: Format,
  loadElk: LoadElk,
): Promise<string> {
  if (format === "json") return JSON.stringify(chart.states.get(diagram.root), null, 2);
  const sketch = sketchOf(chart, diagram);
  if (format === "mermaid") return mermaidOf(sketch);
  const scene = sceneOf(sketch, await layoutFor(sketch, loadElk));
  return svgOf(scene, `${chart.root.name}: ${diagram.title}`);
}
