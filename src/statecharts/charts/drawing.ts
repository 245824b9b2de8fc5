import type { ELK } from "elkjs/lib/elk-api.js";
import type { Diagram } from "./diagrams.ts";
import { graphOf, isLarge, type Layout, layOut } from "./layout.ts";
import type { Chart } from "./model.ts";
import { sceneOf, type Shape } from "./scene.ts";
import { type Sketch, sketchOf, WRAPPINGS } from "./sketch.ts";

export type LoadElk = () => Promise<Pick<ELK, "layout">>;

/** The best of a diagram's layouts, and the index of the wrapping that gave it. */
export interface Fit {
  readonly wrapping: number;
  readonly layout: Layout;
}

/** The room for a chart beside a page in a 1366×768 window. */
const PANE = { width: 700, height: 610 };

/** A diagram that must shrink by more will be scrolled, however its text is wrapped. */
const HOPELESS_SCALE = 0.5;

export const scaleToFit = ({ size: [width, height] }: Layout): number =>
  Math.min(PANE.width / width, PANE.height / height);

/** The diagram with its text wrapped in each way that is worth a try. */
function sketchesOf(chart: Chart, diagram: Diagram): Sketch[] {
  const first = sketchOf(chart, diagram);
  if (isLarge(first)) return [sketchOf(chart, diagram, { keepsArrowsShort: true })];
  return [first, ...WRAPPINGS.slice(1).map((wrapping) => sketchOf(chart, diagram, { wrapping }))];
}

/** A hash of all that decides a layout, so that one made for another chart is never used. */
function fingerprintOf(sketches: readonly Sketch[]): string {
  const text = JSON.stringify(sketches.map((sketch) => graphOf(sketch)));
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = (hash * 131 + text.charCodeAt(i)) % (2 ** 45 - 55);
  return hash.toString(36);
}

const known = new Map<string, Fit>();

/** ELK is large and slow to start, so a page may hand over what `fitDiagram` found beforehand. */
export function rememberLayouts(fits: Readonly<Record<string, Fit>>): void {
  for (const [fingerprint, fit] of Object.entries(fits)) known.set(fingerprint, fit);
}

/** The first layout that fits the pane at full size, or else the one that must shrink least. */
async function bestFit(sketches: readonly Sketch[], loadElk: LoadElk): Promise<Fit> {
  const elk = await loadElk();
  let best: Fit | undefined;
  for (const [wrapping, sketch] of sketches.entries()) {
    const layout = await layOut(sketch, elk);
    if (!best || scaleToFit(layout) > scaleToFit(best.layout)) best = { wrapping, layout };
    const scale = scaleToFit(best.layout);
    if (scale >= 1 || scale < HOPELESS_SCALE) break;
  }
  return best!;
}

export async function fitDiagram(
  chart: Chart,
  diagram: Diagram,
  loadElk: LoadElk,
): Promise<{ fingerprint: string; fit: Fit; sketch: Sketch }> {
  const sketches = sketchesOf(chart, diagram);
  const fingerprint = fingerprintOf(sketches);
  const fit = known.get(fingerprint) ?? (await bestFit(sketches, loadElk));
  known.set(fingerprint, fit);
  return { fingerprint, fit, sketch: sketches[fit.wrapping]! };
}

export async function drawScene(chart: Chart, diagram: Diagram, loadElk: LoadElk): Promise<Shape> {
  const { fit, sketch } = await fitDiagram(chart, diagram, loadElk);
  return sceneOf(sketch, fit.layout);
}

/** The scene at once, if the diagram has been laid out before. */
export function knownScene(chart: Chart, diagram: Diagram): Shape | undefined {
  const sketches = sketchesOf(chart, diagram);
  const fit = known.get(fingerprintOf(sketches));
  return fit && sceneOf(sketches[fit.wrapping]!, fit.layout);
}
