import { ganderpokeSetup } from "./setup.ts";

export const checkScore = ganderpokeSetup.createStateConfig({
  id: "checkScore",
  description: "UC03 1–8: see whether the round is over, and score it.",
  initial: "checkSquare",
  states: {
    checkSquare: {
      description: "UC03 1–3: is every card face up?",
      always: [
        { guard: "isAllFaceUp", target: "valueSquare" },
        { description: "UC03 3a", target: "#playerTurn", actions: "passTurn" },
      ],
    },
    valueSquare: {
      description: "UC03 4–6: add up the ten lines, and find each high and low.",
      entry: "valueSquare",
      always: "jokerInHand",
    },
    jokerInHand: {
      description: "OS 02: whoever holds the Joker scores nothing.",
      always: [
        {
          guard: "isJokerInHand",
          target: "checkCombinations",
          actions: "leaveOutJokerHolder",
          description: "leave them out",
        },
        { target: "checkCombinations" },
      ],
    },
    checkCombinations: {
      description: "UC03 T5: a hand with only a high card scores nothing.",
      always: [
        {
          guard: "isCombinationMissing",
          target: "compareHigh",
          actions: "leaveOutHighCards",
          description: "leave it out",
        },
        { target: "compareHigh" },
      ],
    },
    compareHigh: {
      description: "UC03 7: the higher high scores the square twice.",
      always: [
        { guard: "isNobodyLeft", target: "addScores" },
        {
          guard: "isHighTied",
          target: "compareLow",
          actions: "shareHigh",
          description: "both score",
        },
        { target: "compareLow", actions: "awardHigh", description: "one scores" },
      ],
    },
    compareLow: {
      description: "UC03 8: the lower low scores it once.",
      always: [
        { guard: "isLowTied", target: "addScores", actions: "shareLow", description: "both score" },
        { target: "addScores", actions: "awardLow", description: "one scores" },
      ],
    },
    addScores: {
      description: "Write the round on the score sheet.",
      entry: "addScores",
      always: "#finishedRound",
    },
  },
});
