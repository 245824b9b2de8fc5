import { heartsSetup } from "./setup.ts";

export const deal = heartsSetup.createStateConfig({
  id: "deal",
  description: "Deal a hand.",
  initial: "shuffle",
  states: {
    shuffle: {
      description: "Shuffle the 52 cards.",
      entry: "shufflePack",
      always: "dealHands",
    },
    dealHands: {
      description: "Deal equal hands, and leave the remainder face down.",
      entry: "dealHands",
      always: [
        { guard: "isHoldHand", target: "#trick", meta: { references: ["Rule 1c"] } },
        { target: "#pass", meta: { references: ["Deal"] } },
      ],
    },
  },
});
