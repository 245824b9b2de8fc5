import { adjusted, diagramsOf, homeOf } from "../../statecharts/charts/diagrams.ts";
import { drawScene, type LoadElk } from "../../statecharts/charts/drawing.ts";
import type { Chart } from "../../statecharts/charts/model.ts";
import { withRoute } from "../../statecharts/charts/route.ts";
import { svgOf } from "../../statecharts/charts/svg.ts";
import type { Scenario } from "../scenarios.ts";

export interface Route {
  /** The diagram's title. */
  readonly title: string;
  readonly svg: string;
}

/** The diagram in which a scenario is decided, with the way that its last steps go lit. */
export async function routeOf(
  chart: Chart,
  { topic, when, path }: Scenario,
  loadElk: LoadElk,
): Promise<Route> {
  const ids = path.steps
    .slice(-when.length)
    .flatMap(({ microsteps }) => microsteps.flatMap(({ transitions }) => transitions));
  const taken = ids.map((id) => chart.transitions.get(id)!);
  const focus =
    chart.transitions.get(topic) ?? taken.findLast(({ guard }) => guard) ?? taken.at(-1)!;
  const home = homeOf(chart, diagramsOf(chart), focus.source);
  const diagram = adjusted(chart, home, {
    plainWords: true,
    refusals: taken.at(-1)!.refusal !== null,
  });
  const scene = withRoute(chart, await drawScene(chart, diagram, loadElk), ids);
  return { title: diagram.title, svg: svgOf(scene, diagram.title) };
}
