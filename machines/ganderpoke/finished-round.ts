import { ganderpokeSetup } from "./setup.ts";

export const finishedRound = ganderpokeSetup.createStateConfig({
  id: "finishedRound",
  description: "Go on to another round, or decide the match.",
  tags: "dealOver",
  initial: "checkRounds",
  states: {
    checkRounds: {
      description: "Was that the last round?",
      meta: { references: ["UC03 9", "OS 06"] },
      always: [{ guard: "areRoundsLeft", target: "roundOver" }, { target: "checkJoker" }],
    },
    roundOver: {
      description: "Show the scoring, then deal again.",
      on: { NEXT_DEAL: { target: "#deal", meta: { references: ["UC03 T2", "UC03 10a"] } } },
    },
    checkJoker: {
      description: "Does either player hold the Joker?",
      meta: { references: ["UC03 10"] },
      always: [
        {
          guard: "isJokerInHand",
          target: "lostByJoker",
          meta: { references: ["UC03 11a", "UC03 T3"] },
        },
        { target: "compareScores" },
      ],
    },
    lostByJoker: {
      description: "Its holder loses the match.",
      entry: "awardMatchAgainstJoker",
      always: "#gameOver",
    },
    compareScores: {
      description: "The higher total wins.",
      entry: "awardMatchOnTotals",
      always: [
        { guard: "areScoresLevel", target: "draw", meta: { references: ["UC03 12a", "UC03 T4"] } },
        { target: "#gameOver", meta: { references: ["UC03 11", "OS 04"] } },
      ],
    },
    draw: {
      description: "A draw, unless the players settle it with another round.",
      tags: "matchOver",
      on: {
        PLAY_ON: { target: "#deal", actions: "reopenMatch" },
        ACCEPT_DRAW: "#gameOver",
      },
    },
  },
});
