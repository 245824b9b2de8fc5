import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { and, assign, createMachine, fromPromise, not, raise, stateIn } from "xstate";
import { loadElk } from "../../src/cli/charts/elk.ts";
import { loadBuiltIn } from "../../src/cli/load-machine.ts";
import { BUILT_IN_NAMES } from "../../src/cli/machine-argument.ts";
import { adjusted, diagramsOf } from "../../src/statecharts/charts/diagrams.ts";
import { drawScene, fitDiagram, knownScene } from "../../src/statecharts/charts/drawing.ts";
import { exportDiagram } from "../../src/statecharts/charts/export.ts";
import { layOut } from "../../src/statecharts/charts/layout.ts";
import { chartOf } from "../../src/statecharts/charts/model.ts";
import { withRoute } from "../../src/statecharts/charts/route.ts";
import { allBoxes, sketchOf } from "../../src/statecharts/charts/sketch.ts";
import { svgOf } from "../../src/statecharts/charts/svg.ts";
import { plainText } from "../../src/statecharts/charts/text.ts";
import { flawsIn } from "../support/chart-flaws.ts";

async function flawsOf(chart, diagram) {
  const { sketch, fit } = await fitDiagram(chart, diagram, loadElk);
  return flawsIn(sketch, fit.layout);
}

const transitionsIn = ({ boxes, links }) => [
  ...allBoxes(boxes).flatMap(({ rows }) => rows.flatMap((row) => row.transition?.id ?? [])),
  ...links.flatMap(({ transitions }) => transitions.map(({ id }) => id)),
];

/** The words on each transition, by its id. */
const labelsIn = ({ boxes, links }) =>
  Object.fromEntries(
    [...allBoxes(boxes), ...links]
      .flatMap(({ rows }) => rows.filter(({ transition }) => transition))
      .map(({ transition, lines }) => [transition.id, plainText(lines.flat())]),
  );

describe.each(BUILT_IN_NAMES)("%s", (name) => {
  test("the tabs between them draw every state and transition, and so does the last alone", async () => {
    const chart = chartOf(await loadBuiltIn(name));
    const diagrams = diagramsOf(chart);
    const tabs = diagrams.slice(0, -1).map((each) => adjusted(chart, each, { refusals: true }));
    for (const group of [tabs, diagrams.slice(-1)].filter(({ length }) => length > 0)) {
      const sketches = group.map((diagram) => sketchOf(chart, diagram));
      const boxes = sketches.flatMap((sketch) => allBoxes(sketch.boxes));
      expect(new Set(boxes.map(({ state }) => state.id))).toEqual(new Set(chart.states.keys()));
      expect(new Set(sketches.flatMap(transitionsIn))).toEqual(new Set(chart.transitions.keys()));
    }
  });

  test("no text lies over a line, a box or other text", async () => {
    const chart = chartOf(await loadBuiltIn(name));
    for (const diagram of diagramsOf(chart)) {
      const shown = adjusted(chart, diagram, { plainWords: true });
      expect(await flawsOf(chart, shown), `in ${diagram.slug}`).toEqual([]);
    }
  });
});

test("each of Ganderpoke's workflows has a diagram", async () => {
  expect(diagramsOf(chartOf(await loadBuiltIn("ganderpoke"))).map(({ title }) => title)).toEqual([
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

describe("a shop", () => {
  const chart = chartOf(
    createMachine({
      id: "shop",
      meta: { guards: { isRich: "the purse is full" } },
      initial: "atTill",
      states: {
        atTill: {
          on: {
            PAY_NOW: [
              { guard: "isClosed", meta: { refusal: "shopClosed" } },
              { guard: "isRich", target: "counting", actions: "takeCash", description: "in cash" },
              { target: "counting", actions: "takeCard" },
            ],
          },
        },
        counting: {
          always: [
            { guard: and(["isRich", not("isLate")]), target: "leaving" },
            { target: "leaving" },
          ],
        },
        leaving: { id: "leaving", initial: "door", states: { door: { always: "#shop.atTill" } } },
      },
    }),
  );
  const [overview, , everything] = diagramsOf(chart);
  const [refusal, cash, card, rich, poor] = chart.transitions.keys();
  const sketch = (reading, extra = {}) =>
    sketchOf(chart, { ...adjusted(chart, overview, reading), ...extra });

  test("each way out of a choice has its own line, and they start from one point", async () => {
    const { sketch, fit } = await fitDiagram(chart, overview, loadElk);
    const placeOf = (id) =>
      fit.layout.links[
        sketch.links.findIndex((l) => l.role === "branch" && l.transitions[0].id === id)
      ];
    for (const [yes, no] of [
      [cash, card],
      [rich, poor],
    ]) {
      expect(placeOf(yes).points[0]).toEqual(placeOf(no).points[0]);
      expect(placeOf(yes).points.at(-1)).not.toEqual(placeOf(no).points.at(-1));
    }
    expect(await exportDiagram(chart, overview, "mermaid", loadElk)).toContain("<<choice>>");
  });

  test("refusals are folded until asked for, one state at a time or all at once", async () => {
    const { children } = await drawScene(chart, overview, loadElk);
    const toggle = children.find(({ meaning }) => meaning?.label === "Show 1 refusal of atTill");
    const toggled = [toggle.meaning.id];
    const shows = (reading) => transitionsIn(sketch(reading)).includes(refusal);
    expect([{}, { toggled }, { refusals: true }, { refusals: true, toggled }].map(shows)).toEqual([
      false,
      true,
      true,
      false,
    ]);
    expect(transitionsIn(sketchOf(chart, everything))).toContain(refusal);
  });

  test("plain words come from descriptions, or else from names", () => {
    expect(labelsIn(sketch({ plainWords: true, refusals: true }))).toEqual({
      [refusal]: "1. Pay now if closed: refused (shop closed)",
      [cash]: "2. if the purse is full: in cash",
      [card]: "3. otherwise",
      [rich]: "if the purse is full and not (late)",
      [poor]: "otherwise",
    });
    expect(labelsIn(sketch({}))[card]).toBe("[else] / takeCard");
  });

  test("a stored reading opens a folded state, and one that has gone is passed over", async () => {
    const opened = adjusted(chart, overview, { toggled: ["leaving", "gone"] });
    expect(allBoxes(sketchOf(chart, opened).boxes).map(({ id }) => id)).toContain("leaving.door");
    expect(knownScene(chart, opened)).toBeUndefined();
    expect(await drawScene(chart, opened, loadElk)).toEqual(knownScene(chart, opened));
  });

  test("counts are written on the arrows, with the difference between variants", async () => {
    const counts = [
      { [cash]: 2000, [rich]: 8, [card]: 0 },
      { [cash]: 2500, [poor]: 3, [rich]: 8 },
    ];
    const labels = labelsIn(sketch({ refusals: true }, { counts }));
    expect(labels[cash]).toMatch(/×2,000 → 2,500 \(\+25%\)$/);
    expect(labels[rich]).toMatch(/×8 → 8$/);
    expect(labels[poor]).toMatch(/×0 → 3$/);
    expect(labels[card]).toMatch(/never taken$/);
    expect(labels[refusal]).toMatch(/shopClosed$/);
    expect(await flawsOf(chart, { ...overview, counts })).toEqual([]);
  });

  test("a route is lit in a file, with the states that it joins", async () => {
    const svg = svgOf(withRoute(chart, await drawScene(chart, overview, loadElk), [cash]), "Cash");
    const lit = svg.split("\n").filter((line) => line.includes("#b07400"));
    expect(lit.flatMap((line) => /data-\w+="(.*?)"/.exec(line)?.[1] ?? [])).toEqual([
      "shop",
      "atTill",
      "counting",
      cash,
    ]);
  });
});

describe("a machine with every kind of state and odd words", () => {
  const chart = chartOf(
    createMachine({
      id: "odd",
      initial: "both",
      on: { RESET: ".both", "*": { actions: raise({ type: "RESET" }) } },
      states: {
        both: {
          type: "parallel",
          description: `<script>alert("x")</script> & a; b: c \u0007`,
          states: {
            left: { initial: "甲", states: { 甲: { on: { GO: "乙", AGAIN: "甲" } }, 乙: {} } },
            right: {
              initial: "c",
              states: {
                c: { on: { UP: { guard: stateIn("#odd.both"), target: "#odd.both" } } },
                back: { type: "history", history: "deep" },
              },
            },
          },
          after: { 50: "note" },
        },
        note: {
          invoke: {
            src: fromPromise(async () => 1),
            onDone: { target: "end", guard: ({ event }) => event.output > 0 },
            onError: { target: "both.right.back", actions: assign({ tries: 1 }) },
          },
        },
        end: { type: "final" },
      },
    }),
  );
  const [diagram] = diagramsOf(chart);

  test("is drawn whole and cleanly, as `everything`", async () => {
    expect(diagram.slug).toBe("everything");
    expect(new Set(transitionsIn(sketchOf(chart, diagram)))).toEqual(
      new Set(chart.transitions.keys()),
    );
    expect(await flawsOf(chart, diagram)).toEqual([]);
  });

  test("keeps its words as text, and has its marks", async () => {
    const svg = await exportDiagram(chart, diagram, "svg", loadElk);
    const mermaid = await exportDiagram(chart, diagram, "mermaid", loadElk);
    expect(svg).toContain("&#60;script&#62;alert(&#34;x&#34;)");
    expect(mermaid).toContain("#38; a#59; b#58; c");
    expect(svg + mermaid).not.toContain("<script");
    expect(svg + mermaid).not.toContain("\u0007");
    expect(mermaid.split("\n").map((line) => line.trim())).toEqual(
      expect.arrayContaining([
        "[*] --> both",
        "--",
        'state "back (H#42;)" as both_right_back',
        "both_left__ --> both_left___2 : GO",
        "both --> note_2 : after 50",
        "note_2 --> end : done actor [event.output #62; 0]",
        "end --> [*]",
      ]),
    );
  });
});

test("parts that share a name, or take a diagram's name, each keep a diagram", () => {
  const part = (id, states = { a: {} }) => ({ id, initial: Object.keys(states)[0], states });
  const machine = createMachine(
    part("m", { everything: part("x", { "pay/now": part("y") }), payNow: part("z") }),
  );
  expect(diagramsOf(chartOf(machine)).map(({ slug }) => slug)).toEqual([
    "overview",
    "everything-2",
    "pay-now",
    "pay-now-2",
    "everything",
  ]);
});

test("in a large picture a long arrow ends at a signpost, and in Mermaid it stays whole", async () => {
  const steps = Array.from({ length: 45 }, (_, i) => [
    `s${i}`,
    { on: { NEXT: `s${(i + 1) % 45}`, QUIT: "s1" } },
  ]);
  const chart = chartOf(createMachine({ initial: "s0", states: Object.fromEntries(steps) }));
  const [diagram] = diagramsOf(chart);
  const { sketch, fit } = await fitDiagram(chart, diagram, loadElk);
  const endsOf = (state) => sketch.links.filter(({ from }) => from === state).map(({ to }) => to);
  expect([endsOf("s3"), endsOf("s40")]).toEqual([
    ["s4", "s1"],
    ["s41", "to s1 beside s40"],
  ]);
  expect(flawsIn(sketch, fit.layout)).toEqual([]);
  expect(await exportDiagram(chart, diagram, "mermaid", loadElk)).toContain("s40 --> s1 : QUIT");
});

/** Each state names an earlier one as its parent, and each transition any two. */
function tangle(parents, transitions) {
  const states = [{ id: "s0" }];
  for (const [parent, isParallel] of parents) {
    const holder = states[parent % states.length];
    const id = `s${states.length}`;
    states.push({ id, description: "Some words. ".repeat(parent % 4) });
    holder.states = { ...holder.states, [id]: states.at(-1) };
    Object.assign(holder, { initial: id, type: isParallel ? "parallel" : "compound" });
  }
  for (const [index, [from, to, event]] of transitions.entries()) {
    const source = states[from % states.length];
    const transition = { guard: `g${index}`, target: `#s${to % states.length}` };
    if (event === "") source.always = [...(source.always ?? []), transition];
    else source.on = { ...source.on, [event]: [...(source.on?.[event] ?? []), transition] };
  }
  return createMachine(states[0]);
}

test("any tangle of states is drawn whole and cleanly", async () => {
  const index = fc.nat(99);
  const parents = fc.array(fc.tuple(fc.nat(5), fc.constantFrom(false, false, true)), {
    size: "medium",
    maxLength: 12,
  });
  const transitions = fc.array(fc.tuple(index, index, fc.constantFrom("", "GO", "STOP")), {
    size: "medium",
    maxLength: 24,
  });
  const isClean = fc.asyncProperty(parents, transitions, async (...parts) => {
    const chart = chartOf(tangle(...parts));
    const sketch = sketchOf(chart, diagramsOf(chart).at(-1));
    expect(new Set(transitionsIn(sketch))).toEqual(new Set(chart.transitions.keys()));
    expect(flawsIn(sketch, await layOut(sketch, await loadElk()))).toEqual([]);
  });
  await fc.assert(isClean, { seed: 16, numRuns: 25 });
});
