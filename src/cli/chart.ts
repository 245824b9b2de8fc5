import { diagramsOf } from "../statecharts/charts/diagrams.ts";
import { exportDiagram } from "../statecharts/charts/export.ts";
import type { Format } from "../statecharts/charts/formats.ts";
import { chartOf } from "../statecharts/charts/model.ts";
import { loadElk } from "./charts/machines.ts";
import { loadMachine } from "./load-machine.ts";
import { EXIT, print, warn } from "./terminal.ts";

export async function printChart(
  argument: string,
  options: { format: Format; diagram?: string },
): Promise<void> {
  const chart = chartOf((await loadMachine(argument)).machine);
  const diagrams = diagramsOf(chart);
  const wanted = options.diagram ?? diagrams.at(-1)!.slug;
  const diagram = diagrams.find(({ slug }) => slug === wanted);
  if (diagram) {
    print(...(await exportDiagram(chart, diagram, options.format, loadElk)).split("\n"));
  } else {
    const slugs = diagrams.map(({ slug }) => slug).join(", ");
    warn(`There is no diagram "${wanted}". The diagrams are ${slugs}`);
    process.exitCode = EXIT.badUsage;
  }
}
