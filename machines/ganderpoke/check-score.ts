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
        { guard: "isJokerInHand", target: "checkCombinations", actions: "leaveOutJokerHolder" },
        { target: "checkCombinations" },
      ],
    },
    checkCombinations: {
      description: "UC03 T5: a hand with only a high card scores nothing.",
      always: [
        { guard: "isCombinationMissing", target: "compareHigh", actions: "leaveOutHighCards" },
        { target: "compareHigh" },
      ],
    },
    compareHigh: {
      description: "UC03 7: the higher high scores the square twice.",
      always: [
        { guard: "isNobodyLeft", target: "addScores" },
        { guard: "isHighTied", target: "compareLow", actions: "shareHigh" },
        { target: "compareLow", actions: "awardHigh" },
      ],
    },
    compareLow: {
      description: "UC03 8: the lower low scores it once.",
      always: [
        { guard: "isLowTied", target: "addScores", actions: "shareLow" },
        { target: "addScores", actions: "awardLow" },
      ],
    },
    addScores: {
      description: "Write the round on the score sheet.",
      entry: "addScores",
      always: "#finishedRound",
    },
  },
});
