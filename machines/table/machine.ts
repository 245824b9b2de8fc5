import { assertEvent, assign, enqueueActions, fromPromise, setup } from "xstate";
import type { GameEvent, Move } from "../match/game.ts";
import { type Step, step } from "../match/step.ts";
import {
  type Pace,
  peopleAt,
  type TableContext,
  type TableEvent,
  type TableInput,
  viewerOf,
} from "./context.ts";

const BEAT_MS: Readonly<Record<Pace, number>> = { slow: 1000, normal: 550, fast: 200 };

/** Who may look and who acts. Provide the `think` actor to seat bots. */
export const tableMachine = setup({
  types: {} as {
    context: TableContext;
    events: TableEvent;
    input: TableInput;
    emitted: { type: "stepped"; step: Step };
  },
  guards: {
    isGamePaused: ({ context }) => context.match.hasTag("pause"),
    isNobodyToMove: ({ context }) => !context.match.hasTag("awaitingMove"),
    isBotToMove: ({ context }) => Boolean(context.bots[context.match.context.turn]),
    isViewerToMove: ({ context }) => viewerOf(context) === context.match.context.turn,
    isScreenShared: ({ context }) => peopleAt(context).length > 1,
    isSettingUp: ({ context }) => context.match.hasTag("askingOptions"),
    isLegalMove: ({ context }, move: Move) => context.game.legalMoves(context.match).includes(move),
  },
  actions: {
    tellGame: enqueueActions(({ context, enqueue }, event: GameEvent) => {
      const made = step(context.game, context.match, event);
      enqueue.assign({ match: made.after, refusal: made.refusal });
      enqueue.emit({ type: "stepped", step: made });
    }),
    showHand: assign({ looking: ({ context }) => context.match.context.turn }),
    hideHands: assign({ looking: null }),
    forgetRefusal: assign({ refusal: null }),
    seatBots: assign(({ event }) => {
      assertEvent(event, "SEAT_BOTS");
      return { bots: event.bots };
    }),
    setPace: assign(({ event }) => {
      assertEvent(event, "SET_PACE");
      return { pace: event.pace };
    }),
  },
  actors: {
    think: fromPromise<Move, TableInput>(() => Promise.reject(new Error("No bots were provided"))),
  },
  delays: {
    doubleClick: 400,
    botBeat: ({ context }) => (context.match.hasTag("simultaneous") ? 0 : BEAT_MS[context.pace]),
    readingTime: ({ context }) => 2.5 * BEAT_MS[context.pace],
    retryWait: 1500,
  },
}).createMachine({
  id: "table",
  description: "Who may look, and who acts.",
  context: ({ input }) => ({ ...input, looking: null, refusal: null }),
  initial: "whoIsNext",
  on: { SET_PACE: { actions: "setPace" } },
  states: {
    whoIsNext: {
      id: "whoIsNext",
      description: "Ask the game what it is waiting for.",
      always: [
        { guard: "isGamePaused", target: "pause" },
        { guard: "isNobodyToMove", target: "open" },
        { guard: "isBotToMove", target: "botTurn" },
        { guard: "isViewerToMove", target: "personTurn" },
        { target: "covered" },
      ],
    },
    open: {
      description: "Set-up or scores: everyone may look.",
      entry: "hideHands",
      on: {
        ACT: {
          target: "whoIsNext",
          actions: { type: "tellGame", params: ({ event }) => event.event },
        },
        SEAT_BOTS: { guard: "isSettingUp", actions: "seatBots" },
      },
    },
    covered: {
      id: "covered",
      description: "UC01 9: no hand shows while the screen changes hands.",
      entry: ["hideHands", "forgetRefusal"],
      initial: "settling",
      states: {
        settling: {
          description: "The second half of a double click must not lift the cover.",
          after: { doubleClick: "ready" },
        },
        ready: {
          description: "UC01 10: the next player may lift the cover.",
          on: { REVEAL: { target: "#personTurn", actions: "showHand" } },
        },
      },
    },
    personTurn: {
      id: "personTurn",
      description: "The person to move sees their hand and acts.",
      on: {
        ACT: {
          target: "whoIsNext",
          actions: { type: "tellGame", params: ({ event }) => event.event },
        },
        HIDE: { guard: "isScreenShared", target: "covered" },
      },
    },
    botTurn: {
      id: "botTurn",
      description: "The computer moves.",
      initial: "waiting",
      states: {
        waiting: {
          description: "Leave a beat, so that people can follow.",
          after: { botBeat: "thinking" },
        },
        thinking: {
          description: "The bot is given its seat's view and the legal moves.",
          invoke: {
            id: "think",
            src: "think",
            input: ({ context }) => context,
            onDone: [
              {
                guard: { type: "isLegalMove", params: ({ event }) => event.output },
                target: "#whoIsNext",
                actions: {
                  type: "tellGame",
                  params: ({ context, event }) =>
                    context.game.moveEvent(event.output, context.match),
                },
              },
              { target: "failed" },
            ],
            onError: "failed",
          },
        },
        failed: {
          description: "The bot gave no move. Nothing is lost: ask again.",
          after: { retryWait: "thinking" },
        },
      },
    },
    pause: {
      description: "Leave time to see what has just happened.",
      after: {
        readingTime: {
          target: "whoIsNext",
          actions: { type: "tellGame", params: { type: "CONTINUE" } },
        },
      },
    },
  },
});
