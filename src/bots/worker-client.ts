import { type Remote, wrap } from "comlink";
import type { Thinker } from "./worker.ts";

const PATIENCE_MS = 20_000;

let running: { readonly worker: Worker; readonly thinker: Remote<Thinker> } | null = null;

function start(): NonNullable<typeof running> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  return { worker, thinker: wrap<Thinker>(worker) };
}

/** Puts a question to the bots' worker. One that crashes or hangs is replaced at the next question. */
export async function askWorker<Answer>(
  ask: (thinker: Remote<Thinker>) => Promise<Answer>,
): Promise<Answer> {
  const current = (running ??= start());
  const answered = new AbortController();
  const failure = new Promise<never>((_resolve, reject) => {
    const fail = (): void => reject(new Error("The computer player stopped answering"));
    current.worker.addEventListener("error", fail, answered);
    AbortSignal.timeout(PATIENCE_MS).addEventListener("abort", fail, answered);
  });
  try {
    return await Promise.race([ask(current.thinker), failure]);
  } catch (error) {
    current.worker.terminate();
    if (running === current) running = null;
    throw error;
  } finally {
    answered.abort();
  }
}
