import { assertEvent, assign } from "xstate";
import { cardNamed } from "../cards/card.ts";
import { matchSetup } from "../match/setup.ts";
import { BASICS } from "./basics.ts";
import { dealerOf, type GanderpokeContext, opponentOf } from "./context.ts";
import type { GanderpokeEvent } from "./events.ts";
import * as guards from "./guards.ts";
import { holdsJoker, type Take } from "./rules/moves.ts";
import { lacksCombination } from "./rules/scoring.ts";
import { cellNamed, layOut } from "./rules/square.ts";
import * as update from "./updates.ts";

/** The named guards and actions from which each diagram is drawn. */
export const ganderpokeSetup = matchSetup<GanderpokeContext, GanderpokeEvent>(BASICS).extend({
  guards: { ...guards },
  actions: {
    laySquare: assign(({ context }) => ({ square: layOut(context.pack).piles.square })),
    dealHands: assign(({ context }) => ({
      hands: layOut(context.pack).hands,
      turn: opponentOf(dealerOf(context)),
    })),

    pickUpCard: assign(({ context, event }, take: Take) => {
      assertEvent(event, "TAKE");
      return update.pickUpCard(context, cellNamed(event.cell), take);
    }),
    putCardBack: assign(({ context }) => update.putBack(context)),
    chooseCard: assign(({ event }) => {
      assertEvent(event, "CHOOSE");
      return { chosen: cardNamed(event.card) };
    }),
    forgetChoice: assign({ chosen: null }),
    placeCard: assign(({ context, event }) =>
      update.placeCard(context, event.type === "PLACE" ? cardNamed(event.card) : context.chosen!),
    ),

    valueSquare: assign(({ context }) => update.valueSquare(context)),
    leaveOutJokerHolder: assign(({ context }) =>
      update.leaveOut(context, (seat) => holdsJoker(context.hands[seat]!)),
    ),
    leaveOutHighCards: assign(({ context }) =>
      update.leaveOut(context, (seat) =>
        lacksCombination(context.showdown!.fives[seat]!.high.strength, context.rules),
      ),
    ),
    awardHigh: assign(({ context }) =>
      update.amendShowdown(context, { highWinners: update.byStrength(context, "high").slice(-1) }),
    ),
    awardLow: assign(({ context }) =>
      update.amendShowdown(context, { lowWinners: update.byStrength(context, "low").slice(0, 1) }),
    ),
    shareHigh: assign(({ context }) => update.amendShowdown(context, { highWinners: [0, 1] })),
    shareLow: assign(({ context }) => update.amendShowdown(context, { lowWinners: [0, 1] })),
    addScores: assign(({ context }) => update.addScores(context)),

    awardMatchAgainstJoker: assign(({ context }) => ({
      winners: [opponentOf(context.hands.findIndex(holdsJoker))],
    })),
    reopenMatch: assign({ winners: [] }),
  },
});
