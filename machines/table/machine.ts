import { assertEvent, assign, enqueueActions, fromPromise, setup } from "xstate";
import type { GameEvent, Move } from "../match/game.ts";
import { type Step, step } from "../match/step.ts";
import {
  type Pace,
  type TableContext,
  type TableEvent,
  type TableInput,
  viewerOf,
} from "./context.ts";

const BEAT_MS: Readonly<Record<Pace, number>> = { slow: 1000, normal: 550, fast: 200 };

/** Where an edited chart allows no move, the game refuses this, and the bot is asked afresh. */
const firstLegalEvent = ({ game, match }: TableContext): GameEvent =>
  game.moveEvent(game.legalMoves(match)[0] ?? game.moves[0]!, match);

const chart = setup({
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
    isHandShowing: ({ context }) => context.looking !== null,
    isAnotherSeatNext: ({ context: { looking, match } }) =>
      looking !== null && looking !== match.context.turn,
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
});

/** A state that asks the bot for its move, and goes to `onFailure` unless it gives a legal one. */
const askingBot = (description: string, onFailure: string) =>
  chart.createStateConfig({
    description,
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
            params: ({ context, event }) => context.game.moveEvent(event.output, context.match),
          },
        },
        { target: onFailure },
      ],
      onError: onFailure,
    },
  });

/** Who may look and who acts. Provide the `think` actor to seat bots. */
export const tableMachine = chart.createMachine({
  id: "table",
  description: "Who may look, and who acts.",
  meta: {
    guards: {
      isGamePaused: "the game has paused",
      isNobodyToMove: "nobody is to move",
      isBotToMove: "a bot is to move",
      isViewerToMove: "the viewer is to move",
      isHandShowing: "a hand shows",
      isAnotherSeatNext: "another seat is next",
      isSettingUp: "setting up",
      isLegalMove: "the move is legal",
    },
  },
  context: ({ input }) => ({ ...input, looking: null, refusal: null }),
  initial: "whoIsNext",
  on: { SET_PACE: { actions: "setPace", description: "change how long each wait lasts" } },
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
        SEAT_BOTS: { guard: "isSettingUp", actions: "seatBots", description: "note their seats" },
      },
    },
    covered: {
      id: "covered",
      description: "No hand shows while the screen changes hands.",
      entry: ["hideHands", "forgetRefusal"],
      initial: "settling",
      states: {
        settling: {
          description: "The second half of a double click must not lift the cover.",
          after: { doubleClick: "ready" },
        },
        ready: {
          description: "The next player may lift the cover.",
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
        HIDE: { guard: "isHandShowing", target: "covered" },
      },
    },
    botTurn: {
      id: "botTurn",
      description: "The computer moves. People who share the screen all watch, so no hand shows.",
      entry: "hideHands",
      initial: "waiting",
      states: {
        waiting: {
          description: "Leave a beat, so that people can follow.",
          after: { botBeat: "thinking" },
        },
        thinking: askingBot("The bot is given its seat's view and the legal moves.", "failed"),
        failed: {
          description: "The bot gave no move. Nothing is lost: restart it.",
          after: { retryWait: "retrying" },
        },
        retrying: askingBot("The bot is asked once more.", "stuck"),
        stuck: {
          description: "The bot keeps failing. The people at the table choose how to go on.",
          on: {
            ASK_AGAIN: "retrying",
            MOVE_FOR_BOT: {
              target: "#whoIsNext",
              actions: { type: "tellGame", params: ({ context }) => firstLegalEvent(context) },
            },
          },
        },
      },
    },
    pause: {
      description:
        "Leave time to see what has just happened. Only the next to move keeps their hand.",
      always: { guard: "isAnotherSeatNext", actions: "hideHands" },
      on: { HIDE: { guard: "isHandShowing", actions: "hideHands" } },
      after: {
        readingTime: {
          target: "whoIsNext",
          actions: { type: "tellGame", params: { type: "CONTINUE" } },
        },
      },
    },
  },
});
