import { ganderpokeSetup } from "./setup.ts";

export const checkScore = ganderpokeSetup.createStateConfig({
  id: "checkScore",
  description: "See whether the round is over, and score it.",
  initial: "checkSquare",
  states: {
    checkSquare: {
      description: "Is every card face up?",
      meta: { references: ["UC03 1", "UC03 2"] },
      always: [
        { guard: "isAllFaceUp", target: "valueSquare", meta: { references: ["UC03 3"] } },
        {
          target: "#playerTurn",
          actions: "passTurn",
          meta: { references: ["UC03 3a", "UC03 T1"] },
        },
      ],
    },
    valueSquare: {
      description: "Add up the ten lines, and find each high and low.",
      meta: { references: ["UC03 4", "UC03 5", "UC03 6"] },
      entry: "valueSquare",
      always: "jokerInHand",
    },
    jokerInHand: {
      description: "Whoever holds the Joker scores nothing.",
      always: [
        {
          guard: "isJokerInHand",
          target: "checkCombinations",
          actions: "leaveOutJokerHolder",
          description: "leave them out",
          meta: { references: ["OS 02"] },
        },
        { target: "checkCombinations" },
      ],
    },
    checkCombinations: {
      description: "A hand with only a high card scores nothing.",
      always: [
        {
          guard: "isCombinationMissing",
          target: "compareHigh",
          actions: "leaveOutHighCards",
          description: "leave it out",
          meta: { references: ["UC03 T5"] },
        },
        { target: "compareHigh" },
      ],
    },
    compareHigh: {
      description: "The higher high scores the square twice.",
      always: [
        { guard: "isNobodyLeft", target: "addScores" },
        {
          guard: "isHighTied",
          target: "compareLow",
          actions: "shareHigh",
          description: "both score",
        },
        {
          target: "compareLow",
          actions: "awardHigh",
          description: "one scores",
          meta: { references: ["UC03 7"] },
        },
      ],
    },
    compareLow: {
      description: "The lower low scores it once.",
      always: [
        { guard: "isLowTied", target: "addScores", actions: "shareLow", description: "both score" },
        {
          target: "addScores",
          actions: "awardLow",
          description: "one scores",
          meta: { references: ["UC03 8"] },
        },
      ],
    },
    addScores: {
      description: "Write the round on the score sheet.",
      entry: "addScores",
      always: "#finishedRound",
    },
  },
});
