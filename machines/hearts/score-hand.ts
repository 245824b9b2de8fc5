import { heartsSetup } from "./setup.ts";

export const scoreHand = heartsSetup.createStateConfig({
  id: "scoreHand",
  description: "Rules 5–6: score the hand, and see whether the match is over.",
  tags: "dealOver",
  initial: "countPoints",
  states: {
    countPoints: {
      description: "Turn up the remainder. Has one player taken all 26 points?",
      entry: "countRemainder",
      always: [{ guard: "isMoonShot", target: "moonShot" }, { target: "addScores" }],
    },
    moonShot: {
      description: "Rule 5: one player has shot the moon.",
      entry: "nameShooter",
      always: "addScores",
    },
    addScores: {
      description: "Write the hand on the score sheet. Has any total reached the target?",
      entry: "addScores",
      always: [
        { guard: "isTargetReached", target: "#gameOver", actions: "awardMatchOnTotals" },
        { target: "handOver" },
      ],
    },
    handOver: {
      description: "Show the scores, then deal again.",
      on: { NEXT_DEAL: "#deal" },
    },
  },
});
