import { ganderpokeSetup } from "./setup.ts";

export const jokerBranch = ganderpokeSetup.createStateConfig({
  id: "jokerBranch",
  description: "UC02 1b, 1c: a face-up card was taken. It revealed nothing, so it can go back.",
  tags: "private",
  initial: "leaveJoker",
  states: {
    leaveJoker: {
      description: "UC02 1b: choose the Joker to take its place.",
      on: { CHOOSE: { guard: "isValidCard", target: "confirmJoker", actions: "chooseCard" } },
    },
    confirmJoker: {
      description: "UC02 4, 5a: confirm the Joker, to lie face up.",
      tags: "midMove",
      on: {
        CONFIRM: { target: "#placed", actions: "placeCard" },
        CHOOSE: { guard: "isValidCard", actions: "chooseCard", description: "switch to it" },
        CANCEL: { target: "leaveJoker", actions: "forgetChoice" },
      },
    },
    chooseFaceDownCard: {
      description: "UC02 1c: the Joker was taken. Choose any other card.",
      on: { CHOOSE: { guard: "isValidCard", target: "confirmFaceDown", actions: "chooseCard" } },
    },
    confirmFaceDown: {
      description: "UC02 4, 5b: confirm it, to lie face down.",
      tags: "midMove",
      on: {
        CONFIRM: { target: "#placed", actions: "placeCard" },
        CHOOSE: { guard: "isValidCard", actions: "chooseCard", description: "switch to it" },
        CANCEL: { target: "chooseFaceDownCard", actions: "forgetChoice" },
      },
    },
  },
  on: { PUT_BACK: { target: "#pickFromSquare", actions: "putCardBack" } },
});
