// `npm run charts` runs this, to draw the built-in machines for the manual.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { adjusted, type Diagram, diagramsOf } from "../../statecharts/charts/diagrams.ts";
import { exportDiagram } from "../../statecharts/charts/export.ts";
import { type Chart, chartOf } from "../../statecharts/charts/model.ts";
import { titleOf } from "../../statecharts/charts/plain-words.ts";
import { loadBuiltIn } from "../load-machine.ts";
import { BUILT_IN_NAMES } from "../machine-argument.ts";
import { loadElk } from "./elk.ts";

const FOLDER = "docs/charts";

function pageOf(name: string, { states }: Chart, diagrams: readonly Diagram[]): string {
  const sections = diagrams.flatMap(({ title, slug, root }) => [
    `## ${title}`,
    states.get(root)!.description,
    `![${titleOf(name)}: ${title}](${name}/${slug}.svg)`,
  ]);
  const introduction = `\`npm run charts\` draws these from \`machines/${name}/\`. The last one has the code's own names and every refusal, and the others are in plain words. See [how to read a chart](../charts.md#reading-a-chart).`;
  return `${[`# ${titleOf(name)} statecharts`, introduction, ...sections].join("\n\n")}\n`;
}

rmSync(FOLDER, { recursive: true, force: true });
for (const name of BUILT_IN_NAMES) {
  const chart = chartOf(await loadBuiltIn(name));
  const diagrams = diagramsOf(chart);
  mkdirSync(`${FOLDER}/${name}`, { recursive: true });
  writeFileSync(`${FOLDER}/${name}.md`, pageOf(name, chart, diagrams));
  for (const diagram of diagrams) {
    const worded = adjusted(chart, diagram, { plainWords: diagram !== diagrams.at(-1) });
    const svg = await exportDiagram(chart, worded, "svg", loadElk);
    writeFileSync(`${FOLDER}/${name}/${diagram.slug}.svg`, `${svg}\n`);
  }
}
