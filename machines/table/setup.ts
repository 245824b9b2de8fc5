import { assertEvent, assign, enqueueActions, fromPromise, setup } from "xstate";
import type { GameEvent, GameSnapshot, Move } from "../match/game.ts";
import { type Step, step } from "../match/step.ts";
import {
  lastDecision,
  type Pace,
  peopleAt,
  type TableContext,
  type TableEvent,
  type TableInput,
  viewerOf,
} from "./context.ts";
import { withMatch } from "./decisions.ts";

const BEAT_MS: Readonly<Record<Pace, number>> = { slow: 1000, normal: 550, fast: 200 };

function hasSeenCardSinceDecision(context: TableContext): boolean {
  const { game, match } = context;
  const decision = lastDecision(context)!;
  const seenAt = (moment: GameSnapshot): number =>
    game.cardsSeen(game.view(moment, decision.context.turn));
  return seenAt(match) > seenAt(decision);
}

/** The named guards, actions and delays from which the table's diagrams are drawn. */
export const tableSetup = setup({
  types: {} as {
    context: TableContext;
    events: TableEvent;
    input: TableInput;
    emitted: { type: "stepped"; step: Step } | { type: "undone" };
  },
  guards: {
    isGamePaused: ({ context }) => context.match.hasTag("pause"),
    isNobodyToMove: ({ context }) => !context.match.hasTag("awaitingMove"),
    isBotToMove: ({ context }) => Boolean(context.bots[context.match.context.turn]),
    isViewerToMove: ({ context }) => viewerOf(context) === context.match.context.turn,
    isHandShowing: ({ context }) => context.looking !== null,
    isAnotherSeatNext: ({ context: { looking, match } }) =>
      looking !== null && looking !== match.context.turn,
    isSettingUp: ({ context }) => context.match.hasTag("askingOptions"),
    isUndoOff: ({ context }) => !context.offersUndo,
    isNothingToUndo: ({ context }) => !lastDecision(context),
    wouldMarkMatch: ({ context }) => !context.isRevealed && hasSeenCardSinceDecision(context),
    hasLonePersonFinished: ({ context }) =>
      context.match.can({ type: "PLAY_AGAIN" }) && peopleAt(context).length === 1,
    isDealt: ({ context }) => context.match.context.pack.length > 0,
    isLegalMove: ({ context }, move: Move) => context.game.legalMoves(context.match).includes(move),
  },
  actions: {
    tellGame: enqueueActions(({ context, enqueue }, event: GameEvent) => {
      const made = step(context.game, context.match, event);
      const { after: match, refusal } = made;
      enqueue.assign({ match, refusal, decisions: withMatch(context, context.decisions, match) });
      if (event.type === "PLAY_AGAIN" && !refusal) enqueue.assign({ isRevealed: false });
      enqueue.emit({ type: "stepped", step: made });
    }),
    undo: enqueueActions(({ context, enqueue }) => {
      const match = lastDecision(context)!;
      enqueue.assign({
        match,
        refusal: null,
        decisions: withMatch(context, context.decisions, match),
      });
      enqueue.emit({ type: "undone" });
    }),
    markRevealed: assign({ isRevealed: true }),
    offerUndo: assign(({ event }) => {
      assertEvent(event, "OFFER_UNDO");
      return { offersUndo: event.isOffered };
    }),
    showHand: assign({ looking: ({ context }) => context.match.context.turn }),
    hideHands: assign({ looking: null }),
    forgetRefusal: assign({ refusal: null }),
    seatBots: assign(({ event }) => {
      assertEvent(event, "SEAT_BOTS");
      return { bots: event.bots };
    }),
    setPace: assign(({ event }) => {
      assertEvent(event, "SET_PACE");
      return { pace: event.pace };
    }),
  },
  actors: {
    think: fromPromise<Move, TableContext>(() =>
      Promise.reject(new Error("No bots were provided")),
    ),
  },
  delays: {
    doubleClick: 400,
    botBeat: ({ context }) => (context.match.hasTag("simultaneous") ? 0 : BEAT_MS[context.pace]),
    readingTime: ({ context }) => 2.5 * BEAT_MS[context.pace],
    retryWait: 1500,
  },
});
