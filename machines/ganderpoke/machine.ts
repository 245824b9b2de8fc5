import { newMatch } from "../match/setup.ts";
import { gameOver, startGame } from "../match/states.ts";
import { BASICS } from "./basics.ts";
import { checkScore } from "./check-score.ts";
import { finishedRound } from "./finished-round.ts";
import { playerTurn } from "./player-turn.ts";
import { setUp } from "./set-up-round.ts";
import { ganderpokeSetup } from "./setup.ts";

export const ganderpokeMachine = ganderpokeSetup.createMachine({
  id: "ganderpoke",
  description: "The main workflow.",
  context: newMatch(BASICS),
  initial: "startGame",
  states: {
    startGame,
    setUp,
    playerTurn,
    checkScore,
    finishedRound,
    gameOver,
  },
});
