import { MACHINE_IDS } from "../../scenarios/index.ts";
import { type Diagram, diagramsOf } from "../../statecharts/charts/diagrams.ts";
import { layOut } from "../../statecharts/charts/layout.ts";
import { type Chart, titleOf } from "../../statecharts/charts/model.ts";
import { fingerprintOf } from "../../statecharts/charts/placement.ts";
import { sceneOf } from "../../statecharts/charts/scene.ts";
import { sketchOf } from "../../statecharts/charts/sketch.ts";
import { svgOf } from "../../statecharts/charts/svg.ts";
import { loadChart, loadElk } from "./machines.ts";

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
  return files.set(
    "src/statecharts/charts/layouts.json",
    `{\n${[...new Set(layouts)].join(",\n")}\n}\n`,
  );
}
