import { ganderpokeSetup } from "./setup.ts";

export const setUp = ganderpokeSetup.createStateConfig({
  id: "deal",
  description: "UC01 6–10: set up a round.",
  initial: "shuffle",
  states: {
    shuffle: {
      description: "UC01 6, OS 06: begin the next round with a shuffled pack.",
      entry: "shufflePack",
      always: "laySquare",
    },
    laySquare: {
      description: "UC01 7: lay 25 cards face down.",
      entry: "laySquare",
      always: "dealHands",
    },
    dealHands: {
      description: "UC01 8–10: deal eight each. The non-dealer begins.",
      entry: "dealHands",
      always: "#playerTurn",
    },
  },
});
