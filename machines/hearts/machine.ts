import { assign } from "xstate";
import { cardNamed } from "../cards/card.ts";
import { newMatch } from "../match/setup.ts";
import { gameOver, startGame } from "../match/states.ts";
import { BASICS } from "./basics.ts";
import { handToPlay, type HeartsContext } from "./context.ts";
import { deal } from "./deal.ts";
import { pass } from "./pass.ts";
import { namesIn } from "./rules/card-set.ts";
import { scoreHand } from "./score-hand.ts";
import { heartsSetup } from "./setup.ts";
import { trick } from "./trick.ts";
import { playCard } from "./updates.ts";

const chart = heartsSetup.createMachine({
  id: "hearts",
  description: "A match of Hearts.",
  meta: {
    guards: {
      isHoldHand: "this hand has no pass",
      isNotInHand: "you do not hold it",
      isChosen: "it is chosen",
      isNothingChosen: "none is chosen",
      areEnoughChosen: "three are chosen",
      completesPass: "it is the third card",
      hasEveryonePassed: "everyone has passed",
      isNotLowestClub: "it is not the lowest club",
      failsToFollowSuit: "you could follow suit instead",
      isPenaltyOnFirstTrick: "it is a penalty card, and you hold others",
      leadsPenaltyTooSoon: "it is too soon to lead a penalty card",
      completesTrick: "it ends the trick",
      areAllCardsPlayed: "no card is left",
      areAllPointsTaken: "all points are taken",
      mustWinTheRest: "you must win every trick left",
      isMoonShot: "one player took them all",
      isTargetReached: "a total has reached it",
    },
  },
  context: newMatch(BASICS),
  initial: "startGame",
  states: {
    startGame,
    deal,
    pass,
    trick,
    scoreHand,
    gameOver,
  },
});

/** Playing a hand out obeys the guards that a player would meet. */
function playFirstLegalCard(context: HeartsContext): Partial<HeartsContext> {
  const laterTrick = context.trick.cards.length === 0 ? "lead" : "follow";
  const turn = chart.resolveState({ value: { trick: { laterTrick } }, context });
  const first = namesIn(handToPlay(context)).find((card) => turn.can({ type: "PLAY", card }));
  if (!first) throw new Error(`The chart lets ${context.players[context.turn]} play no card`);
  return playCard(context, cardNamed(first));
}

export const heartsMachine = chart.provide({
  actions: { playFirstLegalCard: assign(({ context }) => playFirstLegalCard(context)) },
});
