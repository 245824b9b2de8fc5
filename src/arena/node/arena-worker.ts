import { parentPort, workerData } from "node:worker_threads";
import { expose } from "comlink";
import nodeEndpoint from "comlink/dist/esm/node-adapter.mjs";
import { loadGame } from "../../games/load.ts";
import { type Batch, Director } from "../director.ts";
import type { Plan } from "../plan.ts";
import { OutsideBots, type OutsideOptions } from "./outside-bots.ts";

const { plan, options }: { plan: Plan; options: OutsideOptions } = workerData;

const onSilence = (silentBot: string): void => parentPort!.postMessage({ silentBot });
const outsiders = loadGame(plan.game).then(
  (game) => new OutsideBots(game, plan, options, onSilence),
);
let director: Promise<Director> | undefined;

const api = {
  play: async (batch: Batch) =>
    (await (director ??= Director.of(plan, await outsiders))).play(batch),
  close: async () => (await outsiders).close(),
};

export type ArenaWorker = typeof api;

expose(api, nodeEndpoint(parentPort!));
