import { refuse } from "./refusals.ts";
import { chart } from "./setup.ts";

export const pass = chart.createStateConfig({
  id: "pass",
  description: "Rule 1: everyone passes three cards before seeing what they receive.",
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
            CONFIRM: { target: "#pass.nextSeat", actions: "passChosenCards" },
            CHOOSE: { actions: refuse("tooManyChosen") },
          },
        },
      },
      on: {
        CHOOSE: [
          { guard: "isNotInHand", actions: refuse("notInHand") },
          { guard: "isChosen", actions: refuse("alreadyChosen") },
          { target: ".countChosen", actions: "chooseCard" },
        ],
        UNCHOOSE: { guard: "isChosen", target: ".countChosen", actions: "unchooseCard" },
        CONFIRM: { actions: refuse("tooFewChosen") },
        PASS: [
          { guard: "isNotInHand", actions: refuse("notInHand") },
          { guard: "completesPass", target: "nextSeat", actions: "passCard" },
          { target: ".noneChosen", actions: "passCard" },
        ],
        PLAY: { actions: refuse("passFirst") },
      },
    },
    nextSeat: {
      description: "The cards change hands only when everyone has passed.",
      always: [
        { guard: "hasEveryonePassed", target: "#trick", actions: "exchangeCards" },
        { target: "chooseCards", actions: "askNextSeat" },
      ],
    },
  },
});
