import { botTurn } from "./bot-turn.ts";
import { newTable } from "./context.ts";
import { tableSetup } from "./setup.ts";

/** Who may look and who acts. Provide the `think` actor to seat bots. */
export const tableMachine = tableSetup.createMachine({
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
      isUndoOff: "Undo is turned off",
      isNothingToUndo: "no lone person has a decision to take back",
      wouldMarkMatch: "a card has been seen since, and the match is unmarked",
      hasLonePersonFinished: "a match against bots is over",
      isDealt: "cards are dealt",
      isLegalMove: "the move is legal",
    },
  },
  context: ({ input }) => newTable(input),
  initial: "whoIsNext",
  on: {
    SET_PACE: { actions: "setPace", description: "change how long each wait lasts" },
    OFFER_UNDO: { actions: "offerUndo", description: "turn Undo on or off" },
    MARK_REVEALED: { guard: "isDealt", actions: "markRevealed", description: "mark the match" },
    UNDO: [
      { guard: "isUndoOff", meta: { refusal: "undoOff" } },
      { guard: "isNothingToUndo", meta: { refusal: "nothingToUndo" } },
      { guard: "wouldMarkMatch", target: ".askingToUndo" },
      { target: ".whoIsNext", actions: "undo" },
    ],
  },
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
        CHALLENGE: { guard: "hasLonePersonFinished", target: "challenging" },
      },
    },
    challenging: {
      description: "Offer a link to these deals. It holds every card, so the match must be over.",
      on: { CLOSE_CHALLENGE: "open" },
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
    botTurn,
    askingToUndo: {
      description: "Play stands still while the person decides whether an undo is worth the mark.",
      on: {
        CONFIRM_UNDO: { target: "whoIsNext", actions: ["markRevealed", "undo"] },
        CANCEL_UNDO: "whoIsNext",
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
