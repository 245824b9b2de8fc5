import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { createMachine } from "xstate";
import { CHARTS_FOLDER, generatedFiles } from "../../src/cli/charts/generated-files.ts";
import { loadChart, loadElk } from "../../src/cli/charts/machines.ts";
import { MACHINE_IDS } from "../../src/scenarios/index.ts";
import { diagramsOf, toggleCollapsed } from "../../src/statecharts/charts/diagrams.ts";
import { exportDiagram } from "../../src/statecharts/charts/export.ts";
import { headingSize } from "../../src/statecharts/charts/layout.ts";
import { aroundLabel } from "../../src/statecharts/charts/lines.ts";
import { chartOf } from "../../src/statecharts/charts/model.ts";
import { knownLayout, layoutFor } from "../../src/statecharts/charts/placement.ts";
import { allBoxes, sketchOf } from "../../src/statecharts/charts/sketch.ts";

const overlap = ([x, y, w, h], [X, Y, W, H]) => x < X + W && X < x + w && y < Y + H && Y < y + h;

const segmentsOf = (points) =>
  points.slice(1).map(([x, y], index) => {
    const [X, Y] = points[index];
    return [Math.min(x, X), Math.min(y, Y), Math.abs(x - X), Math.abs(y - Y)];
  });

/** Whatever would make a diagram hard to read, in words. */
async function flawsIn(sketch) {
  const layout = await layoutFor(sketch, loadElk);
  const boxes = allBoxes(sketch.boxes).map((box, index) => {
    const [x, y] = layout.boxes[index];
    const heading = [x + layout.indents[index], y, ...headingSize(box)];
    return { name: box.id, rect: box.shape === "frame" ? heading : layout.boxes[index] };
  });
  const links = layout.links.map((link, index) => {
    const { from, to } = sketch.links[index];
    return { name: `${from} → ${to}`, rect: link.label, ...link };
  });
  // A pixel is given up to rounding.
  const texts = [...boxes, ...links.filter(({ rect }) => rect)].map(
    ({ name, rect: [x, y, w, h] }) => ({ name, rect: [x + 1, y + 1, w - 2, h - 2] }),
  );
  const lines = links.flatMap(({ name, points, label }) =>
    aroundLabel(points, label)
      .flatMap(segmentsOf)
      .map((rect) => ({ name: `the line ${name}`, rect })),
  );
  return [
    ...lines.filter(({ rect }) => rect[2] > 0 && rect[3] > 0).map(({ name }) => `${name} slants`),
    ...links
      .filter(({ points, label }) => label && aroundLabel(points, label).length === 1)
      .map(({ name }) => `${name} misses its label`),
    ...texts.flatMap((text, index) =>
      [...texts.slice(index + 1), ...lines]
        .filter((other) => overlap(text.rect, other.rect))
        .map((other) => `${text.name} overlaps ${other.name}`),
    ),
  ];
}

const transitionsIn = ({ boxes, links }) =>
  [...allBoxes(boxes), ...links].flatMap(({ rows }) =>
    rows.flatMap((row) => row.transition?.id ?? []),
  );

test("the generated charts are fresh (if not, run `npm run charts`)", async () => {
  const files = await generatedFiles();
  const onDisk = readdirSync(CHARTS_FOLDER, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const wanted = [...files.keys()].filter((path) => path.startsWith(CHARTS_FOLDER));
  expect(new Set(onDisk)).toEqual(new Set(wanted.map((path) => join(path))));
  const read = (path) => readFileSync(path, "utf8").replaceAll("\r\n", "\n");
  expect([...files.keys()].filter((path) => read(path) !== files.get(path))).toEqual([]);
});

describe.each(MACHINE_IDS)("%s", (id) => {
  test("the tabs between them draw every state and transition, and so does the last alone", async () => {
    const chart = await loadChart(id);
    const sketches = diagramsOf(chart).map((diagram) => sketchOf(chart, diagram));
    for (const group of [sketches.slice(0, -1), sketches.slice(-1)]) {
      if (group.length === 0) continue;
      const boxes = group.flatMap((sketch) => allBoxes(sketch.boxes));
      expect(new Set(boxes.map(({ state }) => state.id))).toEqual(new Set(chart.states.keys()));
      expect(new Set(group.flatMap(transitionsIn))).toEqual(new Set(chart.transitions.keys()));
    }
  });

  test("no text lies over a line, a box or other text", async () => {
    const chart = await loadChart(id);
    for (const diagram of diagramsOf(chart)) {
      expect(await flawsIn(sketchOf(chart, diagram)), `in ${diagram.slug}`).toEqual([]);
    }
  });
});

test("each of Ganderpoke's workflows has a diagram", async () => {
  expect(diagramsOf(await loadChart("ganderpoke")).map(({ title }) => title)).toEqual([
    "Overview",
    "Start game",
    "Set up",
    "Player turn",
    "Joker branch",
    "Check score",
    "Finished round",
    "Everything",
  ]);
});

test("an unfolded state is laid out afresh, and as cleanly", async () => {
  const chart = await loadChart("ganderpoke");
  const sketch = sketchOf(chart, toggleCollapsed(diagramsOf(chart)[0], "playerTurn"));
  expect(knownLayout(sketch)).toBeUndefined();
  expect(allBoxes(sketch.boxes).map(({ id }) => id)).toContain("playerTurn.placed");
  expect(await flawsIn(sketch)).toEqual([]);
});

describe("a machine with every kind of state and awkward words", () => {
  const chart = chartOf(
    createMachine({
      id: "odd",
      initial: "both",
      on: { RESET: ".both" },
      states: {
        both: {
          type: "parallel",
          description: `<script>alert("x")</script> & a; b: c`,
          states: {
            left: { initial: "a", states: { a: { on: { GO: "b", AGAIN: "a" } }, b: {} } },
            right: {
              initial: "c",
              states: { c: { on: { UP: "#odd.both" } }, back: { type: "history" } },
            },
          },
          after: { 50: "end" },
        },
        end: { type: "final" },
      },
    }),
  );
  const [diagram] = diagramsOf(chart);

  test("is drawn whole and cleanly", async () => {
    const sketch = sketchOf(chart, diagram);
    expect(new Set(transitionsIn(sketch))).toEqual(new Set(chart.transitions.keys()));
    expect(await flawsIn(sketch)).toEqual([]);
  });

  test("keeps its words as text, and has its marks", async () => {
    const svg = await exportDiagram(chart, diagram, "svg", loadElk);
    const mermaid = await exportDiagram(chart, diagram, "mermaid", loadElk);
    expect(svg).toContain("&#60;script&#62;alert(&#34;x&#34;)");
    expect(mermaid).toContain("#38; a#59; b#58; c");
    expect(svg + mermaid).not.toContain("<script");
    expect(mermaid).toContain("[*] --> both\n");
    expect(mermaid).toContain("end --> [*]");
    expect(mermaid).toContain("both --> end : after 50");
  });
});
