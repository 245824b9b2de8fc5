import { jokerBranch } from "./joker-branch.ts";
import { ganderpokeSetup } from "./setup.ts";

export const playerTurn = ganderpokeSetup.createStateConfig({
  id: "playerTurn",
  description: "UC02: take a turn.",
  tags: "awaitingMove",
  initial: "pickFromSquare",
  states: {
    pickFromSquare: {
      id: "pickFromSquare",
      description: "UC02 1–2, OS 01: take a card from the square.",
      on: {
        TAKE: [
          {
            guard: "isFaceDown",
            target: "fillGap",
            actions: { type: "pickUpCard", params: "faceDown" },
          },
          {
            description: "UC02 1c",
            guard: "canTakeJoker",
            target: "#jokerBranch.chooseFaceDownCard",
            actions: { type: "pickUpCard", params: "joker" },
          },
          {
            description: "UC02 1b",
            guard: "canSwapForJoker",
            target: "#jokerBranch.leaveJoker",
            actions: { type: "pickUpCard", params: "faceUp" },
          },
          { guard: "isFaceUpJoker", meta: { refusal: "turnLimit" } },
          { description: "UC02 1a", meta: { refusal: "needsJoker" } },
        ],
        CHOOSE: { meta: { refusal: "takeFirst" } },
        PLACE: { meta: { refusal: "takeFirst" } },
      },
    },

    fillGap: {
      description: "UC02 3–5, OS 05: fill the gap from the hand.",
      initial: "chooseCard",
      states: {
        chooseCard: {
          description: "UC02 3: choose any of the nine cards.",
          on: { CHOOSE: { guard: "isValidCard", target: "confirm", actions: "chooseCard" } },
        },
        confirm: {
          description: "UC02 4, 5a, 5c: confirm it, to lie face up.",
          tags: ["midMove", "private"],
          on: {
            CONFIRM: { target: "#placed", actions: "placeCard" },
            CHOOSE: { guard: "isValidCard", actions: "chooseCard", description: "switch to it" },
            CANCEL: { target: "chooseCard", actions: "forgetChoice" },
          },
        },
        jokerBranch,
      },
      on: {
        PLACE: [
          { guard: "isValidCard", target: "#checkScore", actions: "placeCard" },
          { guard: "isInHand", meta: { refusal: "wrongCard" } },
          { meta: { refusal: "notInHand" } },
        ],
        CHOOSE: [
          { guard: "isInHand", meta: { refusal: "wrongCard" } },
          { meta: { refusal: "notInHand" } },
        ],
        TAKE: { meta: { refusal: "alreadyTaken" } },
        PUT_BACK: { meta: { refusal: "takeIsFinal" } },
      },
    },

    placed: {
      id: "placed",
      description: "UC02 5–6, OS 03: the gap is filled. End the turn.",
      tags: "midMove",
      on: { END_TURN: "#checkScore" },
    },
  },
});
