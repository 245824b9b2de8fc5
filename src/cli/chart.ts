import { adjusted, diagramsOf, type Reading } from "../statecharts/charts/diagrams.ts";
import { exportDiagram } from "../statecharts/charts/export.ts";
import type { Format } from "../statecharts/charts/formats.ts";
import { chartOf } from "../statecharts/charts/model.ts";
import { loadElk } from "./charts/elk.ts";
import { loadMachine } from "./load-machine.ts";
import { EXIT, print, warn } from "./terminal.ts";

interface ChartFlags extends Reading {
  readonly format: Format;
  readonly diagram: string;
}

export async function printChart(argument: string, options: ChartFlags): Promise<void> {
  const chart = chartOf((await loadMachine(argument)).machine);
  const diagrams = diagramsOf(chart);
  const diagram = diagrams.find(({ slug }) => slug === options.diagram);
  if (diagram) {
    const text = await exportDiagram(
      chart,
      adjusted(chart, diagram, options),
      options.format,
      loadElk,
    );
    print(...text.split("\n"));
  } else {
    const slugs = diagrams.map(({ slug }) => slug).join(", ");
    warn(`There is no diagram "${options.diagram}". The diagrams are ${slugs}`);
    process.exitCode = EXIT.badUsage;
  }
}
