import { ganderpokeSetup } from "./setup.ts";

export const finishedRound = ganderpokeSetup.createStateConfig({
  id: "finishedRound",
  description: "UC03 9–12: go on to another round, or decide the match.",
  tags: "dealOver",
  initial: "checkRounds",
  states: {
    checkRounds: {
      description: "UC03 9, OS 06: was that the last round?",
      always: [{ guard: "areRoundsLeft", target: "roundOver" }, { target: "checkJoker" }],
    },
    roundOver: {
      description: "UC03 10a: show the scoring, then deal again.",
      on: { NEXT_DEAL: "#deal" },
    },
    checkJoker: {
      description: "UC03 10: does either player hold the Joker?",
      always: [{ guard: "isJokerInHand", target: "lostByJoker" }, { target: "compareScores" }],
    },
    lostByJoker: {
      description: "UC03 11a: its holder loses the match.",
      entry: "awardMatchAgainstJoker",
      always: "#gameOver",
    },
    compareScores: {
      description: "UC03 11, OS 04: the higher total wins.",
      entry: "awardMatchOnTotals",
      always: [{ guard: "areScoresLevel", target: "draw" }, { target: "#gameOver" }],
    },
    draw: {
      description: "UC03 12a: a draw, unless the players settle it with another round.",
      tags: "matchOver",
      on: {
        PLAY_ON: { target: "#deal", actions: "reopenMatch" },
        ACCEPT_DRAW: "#gameOver",
      },
    },
  },
});
