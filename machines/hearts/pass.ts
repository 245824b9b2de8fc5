import { heartsSetup } from "./setup.ts";

export const pass = heartsSetup.createStateConfig({
  id: "pass",
  description: "Everyone passes three cards before seeing what they receive.",
  tags: ["awaitingMove", "simultaneous"],
  initial: "chooseCards",
  states: {
    chooseCards: {
      description: "One seat chooses its cards.",
      initial: "noneChosen",
      states: {
        noneChosen: { description: "Choose a card to pass." },
        countChosen: {
          description: "How many are chosen?",
          always: [
            { guard: "isNothingChosen", target: "noneChosen" },
            { guard: "areEnoughChosen", target: "confirm" },
            { target: "someChosen" },
          ],
        },
        someChosen: { description: "Choose another, or put one back.", tags: "midMove" },
        confirm: {
          description: "Confirm the three, or put one back.",
          tags: "midMove",
          on: {
            CONFIRM: {
              target: "#pass.nextSeat",
              actions: "passChosenCards",
              meta: { references: ["Rule 1a"] },
            },
            CHOOSE: { meta: { refusal: "tooManyChosen" } },
          },
        },
      },
      on: {
        CHOOSE: [
          { guard: "isNotInHand", meta: { refusal: "notInHand" } },
          { guard: "isChosen", meta: { refusal: "alreadyChosen" } },
          { target: ".countChosen", actions: "chooseCard" },
        ],
        UNCHOOSE: { guard: "isChosen", target: ".countChosen", actions: "unchooseCard" },
        CONFIRM: { meta: { refusal: "tooFewChosen" } },
        PASS: [
          { guard: "isNotInHand", meta: { refusal: "notInHand" } },
          { guard: "completesPass", target: "nextSeat", actions: "passCard" },
          { target: ".noneChosen", actions: "passCard" },
        ],
        PLAY: { meta: { refusal: "passFirst" } },
      },
    },
    nextSeat: {
      description: "The cards change hands only when everyone has passed.",
      always: [
        {
          guard: "hasEveryonePassed",
          target: "#trick",
          actions: "exchangeCards",
          meta: { references: ["Rule 1b"] },
        },
        { target: "chooseCards", actions: "passTurn" },
      ],
    },
  },
});
