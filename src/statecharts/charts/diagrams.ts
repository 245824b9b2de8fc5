import type { Chart, ChartState } from "./model.ts";
import { titleOf } from "./plain-words.ts";

/** How often each transition was taken, by its id. One that is left out gets no count. */
export type Counts = Readonly<Record<string, number>>;

/** A picture of one state and all that is in it. */
export interface Diagram {
  /** For a flag or a file name: `overview`, `player-turn`, `everything`. */
  readonly slug: string;
  readonly title: string;
  readonly root: string;
  /** The compound states drawn as one box, and the `refusalsOf` each state whose refusals are hidden. */
  readonly folded: readonly string[];
  readonly plainWords: boolean;
  /** One for each variant, written on the transitions. The first is what the others are compared with. */
  readonly counts?: readonly Counts[];
}

/** How somebody likes to read a diagram. It is plain data, so that it can be stored. */
export interface Reading {
  readonly plainWords?: boolean;
  /** Shows or hides every refusal. Left out, they show only in `everything`. */
  readonly refusals?: boolean;
  /** The ids of the toggles that were pressed. */
  readonly toggled?: readonly string[];
}

export const refusalsOf = (state: ChartState): string => `refusals of ${state.id}`;

const allRefusals = ({ states }: Chart): string[] =>
  [...states.values()]
    .filter(({ transitions }) => transitions.some(({ refusal }) => refusal))
    .map(refusalsOf);

export const slugOf = (title: string): string =>
  title
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join("-") ?? "part";

/** The overview, a diagram for each part, and then everything at once. */
export function diagramsOf(chart: Chart): Diagram[] {
  const { root, states, lineage } = chart;
  const parts = [...states.values()].filter((state) => state.isDiagram && state !== root);
  const refusals = allRefusals(chart);
  const everything = {
    slug: "everything",
    title: "Everything",
    root: root.id,
    folded: [],
    plainWords: false,
  };
  const slugs = new Set([everything.slug]);

  function diagramOf(whole: ChartState): Diagram {
    const name = whole === root ? "Overview" : titleOf(whole.name);
    let title = name;
    for (let twin = 2; slugs.has(slugOf(title)); twin++) title = `${name} ${twin}`;
    slugs.add(slugOf(title));
    const inner = parts.filter((part) => part !== whole && lineage.get(part.id)!.includes(whole));
    const folded = [...inner.map(({ id }) => id), ...refusals];
    return { slug: slugOf(title), title, root: whole.id, folded, plainWords: false };
  }

  return parts.length > 0 ? [...[root, ...parts].map(diagramOf), everything] : [everything];
}

export function adjusted(chart: Chart, diagram: Diagram, reading: Reading): Diagram {
  const folded = new Set(diagram.folded);
  for (const id of reading.refusals === undefined ? [] : allRefusals(chart)) {
    if (reading.refusals) folded.delete(id);
    else folded.add(id);
  }
  for (const id of reading.toggled ?? []) if (!folded.delete(id)) folded.add(id);
  return { ...diagram, folded: [...folded], plainWords: reading.plainWords ?? diagram.plainWords };
}

/** The state whose box stands for `id`: itself or a folded ancestor. Null if it lies outside. */
export function boxFor(chart: Chart, { root, folded }: Diagram, id: string): ChartState | null {
  const line = chart.lineage.get(id)!;
  const depth = line.findIndex((state) => state.id === root);
  if (depth < 0) return null;
  return line.slice(depth + 1).find((state) => folded.includes(state.id)) ?? line.at(-1)!;
}

/** The innermost diagram that draws a state. */
export function homeOf(chart: Chart, diagrams: readonly Diagram[], id: string): Diagram {
  const part = chart.lineage.get(id)!.findLast((state) => state.isDiagram) ?? chart.root;
  return diagrams.find(({ root }) => root === part.id) ?? diagrams[0]!;
}
