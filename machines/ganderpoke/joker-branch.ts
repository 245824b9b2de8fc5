import { ganderpokeSetup } from "./setup.ts";

export const jokerBranch = ganderpokeSetup.createStateConfig({
  id: "jokerBranch",
  description: "A face-up card was taken. It revealed nothing, so it can go back.",
  tags: "private",
  initial: "leaveJoker",
  states: {
    leaveJoker: {
      description: "Choose the Joker to take its place.",
      on: { CHOOSE: { guard: "isValidCard", target: "confirmJoker", actions: "chooseCard" } },
    },
    confirmJoker: {
      description: "Confirm the Joker, to lie face up.",
      tags: "midMove",
      on: {
        CONFIRM: { target: "#placed", actions: "placeCard", meta: { references: ["UC02 5a"] } },
        CHOOSE: { guard: "isValidCard", actions: "chooseCard", description: "switch to it" },
        CANCEL: { target: "leaveJoker", actions: "forgetChoice" },
      },
    },
    chooseFaceDownCard: {
      description: "Choose a card other than the Joker.",
      on: { CHOOSE: { guard: "isValidCard", target: "confirmFaceDown", actions: "chooseCard" } },
    },
    confirmFaceDown: {
      description: "Confirm the card, to lie face down.",
      tags: "midMove",
      on: {
        CONFIRM: {
          target: "#placed",
          actions: "placeCard",
          meta: { references: ["UC02 5b", "UC02 T3"] },
        },
        CHOOSE: { guard: "isValidCard", actions: "chooseCard", description: "switch to it" },
        CANCEL: { target: "chooseFaceDownCard", actions: "forgetChoice" },
      },
    },
  },
  on: { PUT_BACK: { target: "#pickFromSquare", actions: "putCardBack" } },
});
