import { hash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { ElkNode } from "elkjs/lib/elk-api.js";
import { version } from "elkjs/package.json" with { type: "json" };
import { adjusted, diagramsOf } from "../../statecharts/charts/diagrams.ts";
import { type Fit, fitDiagram, type LoadElk } from "../../statecharts/charts/drawing.ts";
import { chartOf } from "../../statecharts/charts/model.ts";
import { loadBuiltIn } from "../load-machine.ts";
import { BUILT_IN_NAMES } from "../machine-argument.ts";
import { loadElk } from "./elk.ts";

/** Keeps ELK's answers in a folder, so that a build lays out only the diagrams that have changed. */
function cachedElk(folder: string): LoadElk {
  mkdirSync(folder, { recursive: true });
  async function layout(graph: ElkNode): Promise<never> {
    const file = join(folder, `${hash("sha1", JSON.stringify([version, graph]))}.json`);
    if (!existsSync(file))
      writeFileSync(file, JSON.stringify(await (await loadElk()).layout(graph)));
    return JSON.parse(readFileSync(file, "utf8")) as never;
  }
  return async () => ({ layout });
}

/** The layouts of the built-in diagrams as the page first shows them, for `rememberLayouts`. */
export async function prepareLayouts(cacheFolder: string): Promise<Record<string, Fit>> {
  const elk = cachedElk(cacheFolder);
  const fits: Record<string, Fit> = {};
  for (const name of BUILT_IN_NAMES) {
    const chart = chartOf(await loadBuiltIn(name));
    for (const diagram of diagramsOf(chart)) {
      const shown = adjusted(chart, diagram, { plainWords: true, refusals: false });
      const { fingerprint, fit } = await fitDiagram(chart, shown, elk);
      fits[fingerprint] = fit;
    }
  }
  return fits;
}
