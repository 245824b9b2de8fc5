import { expose } from "comlink";
import { type Batch, Director } from "../director.ts";
import type { Plan } from "../plan.ts";

let director: Promise<Director> | undefined;

const api = {
  play: async (plan: Plan, batch: Batch) => (await (director ??= Director.of(plan))).play(batch),
};

export type PageWorker = typeof api;

expose(api);
