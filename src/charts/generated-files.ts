import { MACHINE_IDS } from "../paths/index.ts";
import { type Diagram, diagramsOf } from "./diagrams.ts";
import { layOut } from "./layout.ts";
import { loadChart, loadElk } from "./machines.ts";
import { type Chart, titleOf } from "./model.ts";
import { fingerprintOf } from "./placement.ts";
import { sceneOf } from "./scene.ts";
import { sketchOf } from "./sketch.ts";
import { svgOf } from "./svg.ts";

export const CHARTS_FOLDER = "docs/charts";

function pageOf({ root, states }: Chart, diagrams: readonly Diagram[]): string {
  const sections = diagrams.flatMap(({ title, slug, root: part }) => [
    `## ${title}`,
    states.get(part)!.description,
    `![${titleOf(root.name)}: ${title}](${root.name}/${slug}.svg)`,
  ]);
  const credit = `Generated from \`machines/${root.name}/\` by \`npm run charts\`. [How to read a chart](../inspector.md#reading-a-chart).`;
  return `${[`# ${titleOf(root.name)} statecharts`, credit, ...sections].join("\n\n")}\n`;
}

/** Every file that is made from the machines, by its path: the docs' charts and the page's layouts. */
export async function generatedFiles(): Promise<Map<string, string>> {
  const elk = await loadElk();
  const files = new Map<string, string>();
  const layouts: string[] = [];
  for (const id of MACHINE_IDS) {
    const chart = await loadChart(id);
    const diagrams = diagramsOf(chart);
    files.set(`${CHARTS_FOLDER}/${id}.md`, pageOf(chart, diagrams));
    for (const diagram of diagrams) {
      const sketch = sketchOf(chart, diagram);
      const layout = await layOut(sketch, elk);
      const svg = svgOf(sceneOf(sketch, layout), `${id}: ${diagram.title}`);
      files.set(`${CHARTS_FOLDER}/${id}/${diagram.slug}.svg`, `${svg}\n`);
      layouts.push(`"${fingerprintOf(sketch)}":${JSON.stringify(layout)}`);
    }
  }
  return files.set("src/charts/layouts.json", `{\n${[...new Set(layouts)].join(",\n")}\n}\n`);
}
