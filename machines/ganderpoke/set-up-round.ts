import { ganderpokeSetup } from "./setup.ts";

export const setUp = ganderpokeSetup.createStateConfig({
  id: "deal",
  description: "Set up a round.",
  initial: "shuffle",
  states: {
    shuffle: {
      description: "Begin the next round with a shuffled pack.",
      meta: { references: ["UC01 6"] },
      entry: "shufflePack",
      always: "laySquare",
    },
    laySquare: {
      description: "Lay 25 cards face down.",
      meta: { references: ["UC01 7"] },
      entry: "laySquare",
      always: "dealHands",
    },
    dealHands: {
      description: "Deal eight each. The non-dealer begins.",
      meta: { references: ["UC01 8", "UC01 9", "UC01 10"] },
      entry: "dealHands",
      always: "#playerTurn",
    },
  },
});
