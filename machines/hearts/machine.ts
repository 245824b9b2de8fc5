import { newMatch } from "../match/match.ts";
import { EMPTY_HAND } from "./context.ts";
import { deal } from "./deal.ts";
import { pass } from "./pass.ts";
import { DEFAULT_RULES } from "./rules/options.ts";
import { scoreHand } from "./score-hand.ts";
import { chart } from "./setup.ts";
import { startGame } from "./start-game.ts";
import { trick } from "./trick.ts";

export const heartsMachine = chart.createMachine({
  id: "hearts",
  description: "A match of Hearts.",
  context: ({ input }) => ({ ...newMatch(input, DEFAULT_RULES), ...EMPTY_HAND }),
  initial: "startGame",
  states: {
    startGame,
    deal,
    pass,
    trick,
    scoreHand,
    gameOver: {
      id: "gameOver",
      description: "Rule 6: the lowest total wins, and players level on it share the win.",
      tags: ["dealOver", "matchOver"],
      exit: "clearMatch",
      on: { PLAY_AGAIN: "deal", EXIT: "startGame" },
    },
  },
});
