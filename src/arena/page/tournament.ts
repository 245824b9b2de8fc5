import { wrap } from "comlink";
import { assertEvent, assign, createActor, fromCallback, setup } from "xstate";
import type { Batch, PlayedSet } from "../director.ts";
import type { Plan } from "../plan.ts";
import { playSets } from "../schedule.ts";
import type { Summary } from "../summary.ts";
import { Tally } from "../tally.ts";
import type { PageWorker } from "./worker.ts";

const MAX_WORKERS = 8;
const REDRAW_MS = 300;

interface Progress {
  readonly summary: Summary | null;
  readonly sets: readonly PlayedSet[];
}

type TournamentEvent =
  | { type: "RUN"; plan: Plan }
  | { type: "STOP" }
  | ({ type: "PROGRESS" } & Progress)
  | { type: "FINISHED" }
  | { type: "FAILED" };

/** Plays in workers, which last only as long as the state that invokes it. */
const playInWorkers = fromCallback<TournamentEvent, Plan>(({ input: plan, sendBack }) => {
  const threads = Array.from(
    { length: Math.min(navigator.hardwareConcurrency, MAX_WORKERS, plan.sets) },
    () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
  );
  const fail = (): void => sendBack({ type: "FAILED" });
  const workers = threads.map((thread) => {
    thread.addEventListener("error", fail);
    const remote = wrap<PageWorker>(thread);
    return { play: (batch: Batch) => remote.play(plan, batch) };
  });
  const sets: PlayedSet[] = [];
  let redraw: ReturnType<typeof setTimeout> | undefined;

  async function play(): Promise<void> {
    const tally = await Tally.of(plan);
    function report(): void {
      redraw = undefined;
      sendBack({ type: "PROGRESS", summary: tally.summary(), sets: [...sets] });
    }
    function onSet(played: PlayedSet): void {
      sets.push(played);
      redraw ??= setTimeout(report, REDRAW_MS);
    }
    await playSets({ start: 0, end: plan.sets, workers, withRecords: true, tally, onSet });
    clearTimeout(redraw);
    report();
    sendBack({ type: "FINISHED" });
  }

  play().catch(fail);
  return () => {
    clearTimeout(redraw);
    for (const thread of threads) thread.terminate();
  };
});

const tournamentMachine = setup({
  types: {} as { context: Progress & { plan: Plan | null }; events: TournamentEvent },
  actors: { playInWorkers },
  actions: {
    takePlan: assign(({ event }) => {
      assertEvent(event, "RUN");
      return { plan: event.plan, summary: null, sets: [] };
    }),
    noteProgress: assign(({ event }) => {
      assertEvent(event, "PROGRESS");
      return { summary: event.summary, sets: event.sets };
    }),
  },
}).createMachine({
  id: "tournament",
  context: { plan: null, summary: null, sets: [] },
  initial: "idle",
  on: { RUN: { target: ".running", actions: "takePlan" } },
  states: {
    idle: {},
    running: {
      invoke: { src: "playInWorkers", input: ({ context }) => context.plan! },
      on: {
        PROGRESS: { actions: "noteProgress" },
        FINISHED: "finished",
        STOP: "stopped",
        FAILED: "failed",
      },
    },
    finished: {},
    stopped: {},
    failed: {},
  },
});

/** It lives outside React, so that a run goes on while one of its games is being replayed. */
export const tournament = createActor(tournamentMachine).start();
