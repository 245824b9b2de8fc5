import type { Chart } from "./model.ts";
import type { Shape } from "./scene.ts";

const LIT: Readonly<Record<string, Shape["attributes"]>> = {
  outline: { stroke: "route", strokeWidth: 1.8, fill: "routeFill" },
  "outline frame": { stroke: "route", strokeWidth: 1.5 },
  stem: { stroke: "route", strokeWidth: 2.6 },
  head: { fill: "route", stroke: "route" },
};

const lit = (part: Shape | string): Shape | string =>
  typeof part === "string"
    ? part
    : { ...part, attributes: { ...part.attributes, ...LIT[part.attributes.className ?? ""] } };

/** Paints in gold the states and transitions with these ids, and the states that those join. */
export function withRoute(chart: Chart, scene: Shape, route: readonly string[]): Shape {
  const states = route.flatMap((id) => {
    const transition = chart.transitions.get(id);
    return transition ? [transition.source, ...transition.targets] : [id];
  });
  const lineage = states.flatMap((id) => chart.lineage.get(id) ?? []);
  const ids = new Set([...route, ...lineage.map(({ id }) => id)]);
  const isOnRoute = ({ meaning }: Shape): boolean => {
    if (!meaning || meaning.kind === "toggle") return false;
    return "ids" in meaning ? meaning.ids.some((id) => ids.has(id)) : ids.has(meaning.id);
  };
  const children = (scene.children as readonly Shape[]).map((shape) =>
    isOnRoute(shape) ? { ...shape, children: shape.children.map(lit) } : shape,
  );
  return { ...scene, children };
}
