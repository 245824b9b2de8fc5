import type { ELK } from "elkjs/lib/elk-api.js";
import { graphOf, type Layout, layOut } from "./layout.ts";
import layouts from "./layouts.json" with { type: "json" };
import type { Sketch } from "./sketch.ts";

export type LoadElk = () => Promise<Pick<ELK, "layout">>;

/** A hash of all that decides a layout, so that one made for another chart is never used. */
export function fingerprintOf(sketch: Sketch): string {
  const text = JSON.stringify(graphOf(sketch));
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = (hash * 131 + text.charCodeAt(i)) % (2 ** 45 - 55);
  return hash.toString(36);
}

/** ELK is large and slow to start, so `npm run charts` lays out each diagram beforehand. */
const known = new Map(Object.entries(layouts as unknown as Record<string, Layout>));

export const knownLayout = (sketch: Sketch): Layout | undefined => known.get(fingerprintOf(sketch));

export async function layoutFor(sketch: Sketch, loadElk: LoadElk): Promise<Layout> {
  const layout = knownLayout(sketch) ?? (await layOut(sketch, await loadElk()));
  known.set(fingerprintOf(sketch), layout);
  return layout;
}
