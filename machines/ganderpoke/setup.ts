import * as v from "valibot";
import { assertEvent, assign, setup } from "xstate";
import { cardNamed } from "../cards/card.ts";
import type { MatchInput, MatchTag } from "../match/game.ts";
import { clearedMatch, nextPack, seatsWith, totalsOf } from "../match/match.ts";
import {
  dealerOf,
  EMPTY_ROUND,
  type GanderpokeContext,
  type GanderpokeEvent,
  opponentOf,
} from "./context.ts";
import * as guards from "./guards.ts";
import type { Refusal } from "./refusals.ts";
import { holdsJoker, type Take } from "./rules/moves.ts";
import { rulesSchema } from "./rules/options.ts";
import { lacksCombination } from "./rules/scoring.ts";
import { cellNamed, layOut, PACK } from "./rules/square.ts";
import * as update from "./updates.ts";

/** The named guards and actions from which each diagram is drawn. */
export const chart = setup({
  types: {} as {
    context: GanderpokeContext;
    events: GanderpokeEvent;
    input: MatchInput;
    tags: MatchTag;
  },
  guards: { ...guards },
  actions: {
    /** Changes nothing: whoever sent the event reads the reason. */
    refuse: (_args, _reason: Refusal) => {},

    recordOptions: assign(({ event }) => {
      assertEvent(event, "BEGIN");
      return { players: event.players, rules: v.parse(rulesSchema, event.rules) };
    }),
    clearMatch: assign(() => ({ ...clearedMatch(), ...EMPTY_ROUND })),

    shufflePack: assign(({ context }) => ({ ...nextPack(context, PACK), ...EMPTY_ROUND })),
    laySquare: assign(({ context }) => ({ square: layOut(context.pack).square })),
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
    passTurn: assign(({ context }) => ({ turn: opponentOf(context.turn) })),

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

    awardMatchOnTotals: assign(({ context }) => {
      const totals = totalsOf(context);
      return { winners: seatsWith(totals, Math.max(...totals)) };
    }),
    awardMatchAgainstJoker: assign(({ context }) => ({
      winners: [opponentOf(context.hands.findIndex(holdsJoker))],
    })),
    reopenMatch: assign({ winners: [] }),
  },
});
