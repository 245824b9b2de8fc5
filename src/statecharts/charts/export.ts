import type { Diagram } from "./diagrams.ts";
import { drawScene, type LoadElk } from "./drawing.ts";
import type { Format } from "./formats.ts";
import { mermaidOf } from "./mermaid.ts";
import type { Chart } from "./model.ts";
import { sketchOf } from "./sketch.ts";
import { svgOf } from "./svg.ts";

/** A diagram as a file's text. It is made from the definition alone, and holds nothing of any run. */
export async function exportDiagram(
  chart: Chart,
  diagram: Diagram,
  format: Format,
  loadElk: LoadElk,
): Promise<string> {
  if (format === "json") return JSON.stringify(chart.states.get(diagram.root), null, 2);
  if (format === "mermaid") return mermaidOf(sketchOf(chart, diagram));
  return svgOf(await drawScene(chart, diagram, loadElk), `${chart.root.name}: ${diagram.title}`);
}
