import type { GameEvent } from "../match/game.ts";
import type { TableContext } from "./context.ts";
import { tableSetup } from "./setup.ts";

/** Where an edited chart allows no move, the game refuses this, and the bot is asked afresh. */
const firstLegalEvent = ({ game, match }: TableContext): GameEvent =>
  game.moveEvent(game.legalMoves(match)[0] ?? game.moves[0]!, match);

/** A state that asks the bot for its move, and goes to `onFailure` unless it gives a legal one. */
const askingBot = (description: string, onFailure: string) =>
  tableSetup.createStateConfig({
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

export const botTurn = tableSetup.createStateConfig({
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
});
