// The size of a chart's text in the inspector's pane, and the time to draw very large machines.
import { createMachine } from "xstate";
import { loadElk } from "../../src/cli/charts/elk.ts";
import { loadBuiltIn } from "../../src/cli/load-machine.ts";
import { BUILT_IN_NAMES } from "../../src/cli/machine-argument.ts";
import { adjusted, diagramsOf } from "../../src/statecharts/charts/diagrams.ts";
import { fitDiagram, scaleToFit } from "../../src/statecharts/charts/drawing.ts";
import { exportDiagram } from "../../src/statecharts/charts/export.ts";
import { chartOf } from "../../src/statecharts/charts/model.ts";
import { TEXT_STYLES } from "../../src/statecharts/charts/text.ts";
import { milliseconds, report } from "./figures.ts";

for (const name of BUILT_IN_NAMES) {
  const chart = chartOf(await loadBuiltIn(name));
  const scales = [];
  for (const diagram of diagramsOf(chart).slice(0, -1)) {
    const { fit } = await fitDiagram(
      chart,
      adjusted(chart, diagram, { plainWords: true }),
      loadElk,
    );
    scales.push({ slug: diagram.slug, scale: scaleToFit(fit.layout) });
  }
  const [{ slug, scale }] = scales.toSorted((a, b) => a.scale - b.scale);
  report(
    `smallest text at 1366×768, ${name}: ${slug}`,
    `${(TEXT_STYLES.prose.size * scale).toFixed(1)} px`,
  );
}

const states = (count, make) => ({
  initial: "s0",
  states: Object.fromEntries(Array.from({ length: count }, (_, i) => [`s${i}`, make(i)])),
});
const choice = (i) => [
  { guard: "isLucky", target: `s${(i * 7) % 20}` },
  { target: `s${(i * 11) % 20}` },
];

const LARGE = {
  "500 states in a row, three events each": states(500, (i) => ({
    on: { NEXT: `s${(i + 1) % 500}`, BACK: `s${(i + 499) % 500}`, RESET: "s0" },
  })),
  "25 parts of 20 states, a choice in each": states(25, (part) => ({
    on: { SKIP: `s${(part + 1) % 25}` },
    ...states(20, (i) => ({ on: { NEXT: `s${(i + 1) % 20}`, JUMP: choice(i) } })),
  })),
};
for (const [measure, config] of Object.entries(LARGE)) {
  const began = performance.now();
  const chart = chartOf(createMachine(config));
  await exportDiagram(chart, diagramsOf(chart).at(-1), "svg", loadElk);
  report(`SVG of ${measure}`, milliseconds(performance.now() - began));
}
