import { jokerBranch } from "./joker-branch.ts";
import { ganderpokeSetup } from "./setup.ts";

export const playerTurn = ganderpokeSetup.createStateConfig({
  id: "playerTurn",
  description: "Take a turn.",
  tags: "awaitingMove",
  initial: "pickFromSquare",
  states: {
    pickFromSquare: {
      id: "pickFromSquare",
      description: "Take a card from the square.",
      on: {
        TAKE: [
          {
            guard: "isFaceDown",
            target: "fillGap",
            actions: { type: "pickUpCard", params: "faceDown" },
            meta: { references: ["UC02 1", "UC02 2", "OS 01"] },
          },
          {
            guard: "canTakeJoker",
            target: "#jokerBranch.chooseFaceDownCard",
            actions: { type: "pickUpCard", params: "joker" },
            meta: { references: ["UC02 1c"] },
          },
          {
            guard: "canSwapForJoker",
            target: "#jokerBranch.leaveJoker",
            actions: { type: "pickUpCard", params: "faceUp" },
            meta: { references: ["UC02 1b", "UC02 T2"] },
          },
          { guard: "isFaceUpJoker", meta: { refusal: "turnLimit" } },
          { meta: { refusal: "needsJoker", references: ["UC02 1a", "UC02 T1"] } },
        ],
        CHOOSE: { meta: { refusal: "takeFirst" } },
        PLACE: { meta: { refusal: "takeFirst" } },
      },
    },

    fillGap: {
      description: "Fill the gap from the hand.",
      initial: "chooseCard",
      states: {
        chooseCard: {
          description: "Choose any of the nine cards.",
          on: {
            CHOOSE: {
              guard: "isValidCard",
              target: "confirm",
              actions: "chooseCard",
              meta: { references: ["UC02 3", "OS 05"] },
            },
          },
        },
        confirm: {
          description: "Confirm the card, to lie face up.",
          tags: ["midMove", "private"],
          on: {
            CONFIRM: {
              target: "#placed",
              actions: "placeCard",
              meta: { references: ["UC02 5c", "UC02 4", "UC02 5", "UC02 T4", "OS 03"] },
            },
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
      description: "End the turn.",
      tags: "midMove",
      on: { END_TURN: { target: "#checkScore", meta: { references: ["UC02 T5", "UC02 6"] } } },
    },
  },
});
