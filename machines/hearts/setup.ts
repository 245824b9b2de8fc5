import { assertEvent, assign } from "xstate";
import { type Card, cardNamed } from "../cards/card.ts";
import { totalsOf } from "../match/match.ts";
import { matchSetup } from "../match/setup.ts";
import { BASICS } from "./basics.ts";
import type { HeartsContext } from "./context.ts";
import type { HeartsEvent } from "./events.ts";
import * as guards from "./guards.ts";
import { matchWinners, moonShooter } from "./rules/score.ts";
import * as update from "./updates.ts";

function cardIn(event: HeartsEvent): Card {
  assertEvent(event, ["PLAY", "PASS", "CHOOSE", "UNCHOOSE"]);
  return cardNamed(event.card);
}

/** The named guards and actions from which each diagram is drawn. */
export const heartsSetup = matchSetup<HeartsContext, HeartsEvent>(BASICS).extend({
  guards: { ...guards },
  actions: {
    dealHands: assign(({ context }) => update.dealHands(context)),

    chooseCard: assign(({ context, event }) => ({ chosen: [...context.chosen, cardIn(event)] })),
    unchooseCard: assign(({ context, event }) => ({
      chosen: context.chosen.filter((card) => card !== cardIn(event)),
    })),
    passChosenCards: assign(({ context }) => update.passCards(context, context.chosen)),
    passCard: assign(({ context, event }) => update.passCards(context, [cardIn(event)])),
    exchangeCards: assign(({ context }) => update.exchangeCards(context)),

    findFirstLeader: assign(({ context }) => update.findFirstLeader(context)),
    playCard: assign(({ context, event }) => update.playCard(context, cardIn(event))),
    /** It asks the finished chart, so `machine.ts` provides it. */
    playFirstLegalCard: () => {},
    takeTrick: assign(({ context }) => update.takeTrick(context)),
    takeRemainder: assign(({ context }) => ({ remainderTaker: context.turn })),

    countRemainder: assign(({ context }) => ({ points: update.pointsWithRemainder(context) })),
    nameShooter: assign(({ context }) => ({ shooter: moonShooter(context.points) })),
    addScores: assign(({ context }) => update.addScores(context)),
    awardMatch: assign(({ context }) => ({
      winners: matchWinners(totalsOf(context), context.rules),
    })),
  },
});
