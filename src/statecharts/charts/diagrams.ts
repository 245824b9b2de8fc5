import { type Chart, type ChartState, titleOf } from "./model.ts";

/** A picture of one state and all that is in it. */
export interface Diagram {
  /** For a flag or a file name: `overview`, `player-turn`, `everything`. */
  readonly slug: string;
  readonly title: string;
  readonly root: string;
  /** The compound states drawn as one box. */
  readonly collapsed: readonly string[];
}

const named = (title: string, root: ChartState, collapsed: readonly ChartState[]): Diagram => ({
  slug: title.toLowerCase().replaceAll(" ", "-"),
  title,
  root: root.id,
  collapsed: collapsed.map(({ id }) => id),
});

/** The overview, a diagram for each part, and then everything at once. */
export function diagramsOf({ root, states, lineage }: Chart): Diagram[] {
  const parts = [...states.values()].filter((state) => state.isDiagram && state !== root);
  const partsIn = (whole: ChartState): ChartState[] =>
    parts.filter((part) => part !== whole && lineage.get(part.id)!.includes(whole));
  return [
    named("Overview", root, parts),
    ...parts.map((part) => named(titleOf(part.name), part, partsIn(part))),
    ...(parts.length > 0 ? [named("Everything", root, [])] : []),
  ];
}

/** The state whose box stands for `id`: itself or a collapsed ancestor. Null if it lies outside. */
export function boxFor(chart: Chart, { root, collapsed }: Diagram, id: string): ChartState | null {
  const line = chart.lineage.get(id)!;
  const depth = line.findIndex((state) => state.id === root);
  if (depth < 0) return null;
  return line.slice(depth + 1).find((state) => collapsed.includes(state.id)) ?? line.at(-1)!;
}

/** The innermost diagram that draws a state. */
export function homeOf(chart: Chart, diagrams: readonly Diagram[], id: string): Diagram {
  const part = chart.lineage.get(id)!.findLast((state) => state.isDiagram) ?? chart.root;
  return diagrams.find(({ root }) => root === part.id) ?? diagrams[0]!;
}

export function toggleCollapsed(diagram: Diagram, id: string): Diagram {
  const others = diagram.collapsed.filter((other) => other !== id);
  return { ...diagram, collapsed: diagram.collapsed.includes(id) ? others : [...others, id] };
}
