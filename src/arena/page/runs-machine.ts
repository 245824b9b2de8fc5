import { assertEvent, assign, fromPromise, setup } from "xstate";
import { forgetRun, type KeptRun, keptRuns, keptSets } from "./kept-runs.ts";
import { playInWorkers, type Progress, tallyOf, type WorkersEvent } from "./play-in-workers.ts";

interface RunsContext extends Progress {
  /** Those with results, the latest first. */
  readonly runs: readonly KeptRun[];
  /** The one that is shown. */
  readonly run: KeptRun | null;
  /** Which of its sets is shown, so that Back from a replay returns to it. */
  readonly shownSet: number;
  readonly problem: string | null;
}

type RunsEvent =
  | WorkersEvent
  | { type: "RUN" | "OPEN"; run: KeptRun }
  | { type: "STOP" | "RESUME" | "DELETE" }
  | { type: "SHOW_SET"; set: number };

const NOTHING_SHOWN = { run: null, summary: null, sets: [], shownSet: 0 };

/** The page's runs: playing one, and opening those that the browser has kept. */
export const runsMachine = setup({
  types: {} as { context: RunsContext; events: RunsEvent },
  actors: {
    playInWorkers,
    listRuns: fromPromise(keptRuns),
    openRun: fromPromise<Progress, KeptRun>(async ({ input: run }) => {
      const sets = await keptSets(run);
      return { sets, summary: (await tallyOf(run.plan, sets)).summary() };
    }),
    deleteRun: fromPromise<void, KeptRun>(({ input: run }) => forgetRun(run)),
  },
  guards: {
    hasRuns: ({ context }) => context.runs.length > 0,
    hasResults: ({ context }) => context.summary !== null,
    isComplete: ({ context }) => context.sets.length === context.run!.plan.sets,
  },
  actions: {
    takeRun: assign(({ event }) => {
      assertEvent(event, ["RUN", "OPEN"]);
      return { ...NOTHING_SHOWN, run: event.run, problem: null };
    }),
    takeLatest: assign(({ context }) => ({ ...NOTHING_SHOWN, run: context.runs[0] ?? null })),
    dropRun: assign({ runs: ({ context }) => context.runs.filter((run) => run !== context.run) }),
    noteProgress: assign(({ context: { run, runs }, event }) => {
      assertEvent(event, "PROGRESS");
      const { summary, sets } = event;
      return { summary, sets, runs: runs.includes(run!) ? runs : [run!, ...runs] };
    }),
    noteProblem: assign((_args, problem: string) => ({ problem })),
  },
}).createMachine({
  id: "runs",
  context: { ...NOTHING_SHOWN, runs: [], problem: null },
  initial: "listing",
  on: {
    RUN: { target: ".running", actions: "takeRun" },
    OPEN: { target: ".opening", actions: "takeRun" },
    SHOW_SET: { actions: assign({ shownSet: ({ event }) => event.set }) },
  },
  states: {
    listing: {
      invoke: {
        src: "listRuns",
        onDone: { target: "choosing", actions: assign({ runs: ({ event }) => event.output }) },
        onError: "idle",
      },
    },
    choosing: {
      entry: "takeLatest",
      always: [{ guard: "hasRuns", target: "opening" }, "idle"],
    },
    opening: {
      invoke: {
        src: "openRun",
        input: ({ context }) => context.run!,
        onDone: { target: "stopped", actions: assign(({ event }) => event.output) },
        onError: {
          target: "failed",
          actions: { type: "noteProblem", params: "This run cannot be opened" },
        },
      },
    },
    idle: {},
    running: {
      invoke: {
        src: "playInWorkers",
        input: ({ context: { run, sets } }) => ({ run: run!, sets }),
      },
      on: {
        PROGRESS: { actions: "noteProgress" },
        NOT_KEPT: {
          actions: {
            type: "noteProblem",
            params: "The browser cannot keep this run, so export it",
          },
        },
        FINISHED: "finished",
        STOP: [{ guard: "hasResults", target: "stopped" }, "choosing"],
        FAILED: {
          target: "failed",
          actions: { type: "noteProblem", params: ({ event }) => event.problem },
        },
      },
    },
    stopped: {
      always: { guard: "isComplete", target: "finished" },
      on: { RESUME: "running", DELETE: "deleting" },
    },
    finished: { on: { DELETE: "deleting" } },
    failed: { on: { DELETE: "deleting" } },
    deleting: {
      entry: "dropRun",
      invoke: {
        src: "deleteRun",
        input: ({ context }) => context.run!,
        onDone: "choosing",
        onError: "choosing",
      },
    },
  },
});
