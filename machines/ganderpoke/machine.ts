import { newMatch } from "../match/match.ts";
import { checkScore } from "./check-score.ts";
import { EMPTY_ROUND } from "./context.ts";
import { finishedRound } from "./finished-round.ts";
import { playerTurn } from "./player-turn.ts";
import { DEFAULT_RULES } from "./rules/options.ts";
import { setUp } from "./set-up-round.ts";
import { chart } from "./setup.ts";
import { startGame } from "./start-game.ts";

export const ganderpokeMachine = chart.createMachine({
  id: "ganderpoke",
  description: "The main workflow.",
  context: ({ input }) => ({ ...newMatch(input, DEFAULT_RULES), ...EMPTY_ROUND }),
  initial: "startGame",
  states: {
    startGame,
    setUp,
    playerTurn,
    checkScore,
    finishedRound,
    gameOver: {
      id: "gameOver",
      description: "UC03 12: show the winner and the results.",
      tags: ["dealOver", "matchOver"],
      exit: "clearMatch",
      on: { PLAY_AGAIN: "setUp", EXIT: "startGame" },
    },
  },
});
