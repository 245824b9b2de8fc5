import type { LoadElk } from "../../statecharts/charts/drawing.ts";

let elk: ReturnType<LoadElk> | undefined;

/** ELK on this thread. A page runs it in a worker instead. */
export const loadElk: LoadElk = () =>
  (elk ??= import("elkjs/lib/elk.bundled.js").then(({ default: Elk }) => new Elk()));
