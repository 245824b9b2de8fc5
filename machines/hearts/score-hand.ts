import { heartsSetup } from "./setup.ts";

export const scoreHand = heartsSetup.createStateConfig({
  id: "scoreHand",
  description: "Score the hand, and see whether the match is over.",
  tags: "dealOver",
  initial: "countPoints",
  states: {
    countPoints: {
      description: "Turn up the remainder. Has one player taken all 26 points?",
      entry: "countRemainder",
      always: [
        { guard: "isMoonShot", target: "moonShot", meta: { references: ["Rule 5b"] } },
        { target: "addScores", meta: { references: ["Rule 5a"] } },
      ],
    },
    moonShot: {
      description: "One player has shot the moon.",
      entry: "nameShooter",
      always: "addScores",
    },
    addScores: {
      description: "Write the hand on the score sheet. Has any total reached the target?",
      entry: "addScores",
      always: [
        {
          guard: "isTargetReached",
          target: "#gameOver",
          actions: "awardMatch",
          meta: { references: ["Rule 6b"] },
        },
        { target: "handOver" },
      ],
    },
    handOver: {
      description: "Show the scores, then deal again.",
      on: { NEXT_DEAL: { target: "#deal", meta: { references: ["Rule 6a"] } } },
    },
  },
});
