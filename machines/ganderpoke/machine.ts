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
  meta: {
    cited: {
      "startGame.welcome START": ["UC01 3", "UC01 1", "UC01 2"],
      "startGame.askOptions": ["UC01 4"],
      "startGame.askOptions BEGIN [areOptionsValid]": ["UC01 T2", "UC01 5", "UC01 T1"],
      "startGame.askOptions BEGIN": ["UC01 T1"],
      gameOver: ["UC03 12"],
    },
    guards: {
      isFaceDown: "it is face down",
      canTakeJoker: "it is the Joker, within the turn limit",
      canSwapForJoker: "it is face up, and you hold the Joker",
      isFaceUpJoker: "it is the face-up Joker",
      isInHand: "you hold it",
      isValidCard: "it may fill the gap",
      isAllFaceUp: "all are face up",
      isJokerInHand: "a player holds the Joker",
      isCombinationMissing: "a hand has no combination",
      isNobodyLeft: "both are left out",
      isHighTied: "the highs tie",
      isLowTied: "the lows tie",
      areRoundsLeft: "rounds remain",
      areScoresLevel: "the totals are level",
    },
  },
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
