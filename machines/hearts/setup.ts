import * as v from "valibot";
import { assertEvent, assign, setup } from "xstate";
import { type Card, cardNamed, STANDARD_PACK } from "../cards/card.ts";
import type { MatchInput, MatchTag } from "../match/game.ts";
import { clearedMatch, nextPack, totalsOf } from "../match/match.ts";
import {
  EMPTY_HAND,
  handToPlay,
  type HeartsContext,
  type HeartsEvent,
  positionOf,
} from "./context.ts";
import * as guards from "./guards.ts";
import type { Refusal } from "./refusals.ts";
import { cardAt } from "./rules/card-set.ts";
import { rulesSchema } from "./rules/options.ts";
import { legalPlays } from "./rules/play.ts";
import { matchWinners, moonShooter } from "./rules/score.ts";
import * as update from "./updates.ts";

function cardIn(event: HeartsEvent): Card {
  assertEvent(event, ["PLAY", "PASS", "CHOOSE", "UNCHOOSE"]);
  return cardNamed(event.card);
}

/** The named guards and actions from which each diagram is drawn. */
export const chart = setup({
  types: {} as {
    context: HeartsContext;
    events: HeartsEvent;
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
    clearMatch: assign(() => ({ ...clearedMatch(), ...EMPTY_HAND })),

    shufflePack: assign(({ context }) => ({ ...nextPack(context, STANDARD_PACK), ...EMPTY_HAND })),
    dealHands: assign(({ context }) => update.dealHands(context)),

    chooseCard: assign(({ context, event }) => ({ chosen: [...context.chosen, cardIn(event)] })),
    unchooseCard: assign(({ context, event }) => ({
      chosen: context.chosen.filter((card) => card !== cardIn(event)),
    })),
    passChosenCards: assign(({ context }) => update.passCards(context, context.chosen)),
    passCard: assign(({ context, event }) => update.passCards(context, [cardIn(event)])),
    askNextSeat: assign(({ context }) => ({ turn: context.turn + 1 })),
    exchangeCards: assign(({ context }) => update.exchangeCards(context)),

    findFirstLeader: assign(({ context }) => update.findFirstLeader(context)),
    playCard: assign(({ context, event }) => update.playCard(context, cardIn(event))),
    playFirstLegalCard: assign(({ context }) =>
      update.playCard(context, cardAt(legalPlays(handToPlay(context), positionOf(context)), 0)),
    ),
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
