import type { LoadElk } from "../../statecharts/charts/drawing.ts";

let elk: ReturnType<LoadElk> | undefined;

async function startElk(): ReturnType<LoadElk> {
  const [{ default: Elk }, { default: workerUrl }] = await Promise.all([
    import("elkjs/lib/elk-api.js"),
    import("elkjs/lib/elk-worker.min.js?url"),
  ]);
  const worker = new Worker(workerUrl);
  const engine = new Elk({ workerFactory: () => worker });
  // ELK itself would wait for ever on a worker that never loaded.
  const failure = new Promise<never>((_resolve, reject) => {
    worker.addEventListener("error", () => reject(new Error("The layout engine did not load")));
  });
  failure.catch(() => (elk = undefined));
  return { layout: (graph) => Promise.race([engine.layout(graph), failure]) };
}

/** Needed only for a diagram that has no stored layout: one folded anew, or an edited machine's. */
export const loadElk: LoadElk = () => (elk ??= startElk());
