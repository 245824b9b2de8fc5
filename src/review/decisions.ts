import { type AnyMachineSnapshot, getNextTransitions } from "xstate";
import type { Game, GameSnapshot, Move, Seat } from "../../machines/match/game.ts";
import { dealNumber } from "../../machines/match/match.ts";
import { step } from "../../machines/match/step.ts";
import type { GameRecord } from "../../machines/record/record.ts";
import { replay } from "../../machines/record/replay.ts";

/** A moment at which a seat had a choice, and what it chose. */
export interface Decision {
  readonly before: GameSnapshot;
  /** These count from 1, and `move` is the place of the first of `played` in the deal's moves. */
  readonly deal: number;
  readonly move: number;
  readonly seat: Seat;
  /** One move, or several that were made together. */
  readonly played: readonly Move[];
}

export interface FinishedDeal {
  readonly decisions: readonly Decision[];
  readonly end: GameSnapshot;
}

/** Whether the chart offers to make all the remaining moves itself. A record cannot tell if it did. */
function isFormality(game: Game, before: GameSnapshot): boolean {
  return getNextTransitions(before as AnyMachineSnapshot).some(({ eventType: type }) => {
    if (game.moveKinds.some((kind) => kind.type === type)) return false;
    try {
      const { after } = step(game, before, { type });
      return after.hasTag("dealOver") && after.context.moves.length > before.context.moves.length;
    } catch {
      // The event means nothing without a payload, so it is no such offer.
      return false;
    }
  });
}

const isTogether = ({ before, seat }: Decision, next: GameSnapshot): boolean =>
  before.hasTag("simultaneous") && next.hasTag("simultaneous") && next.context.turn === seat;

/** The record's finished deals, in order. One still being played is left out whole. */
export function finishedDeals(game: Game, record: GameRecord): FinishedDeal[] {
  const deals: FinishedDeal[] = [];
  let decisions: Decision[] = [];
  // Once the rest of a deal is a formality for one seat, it is so for all.
  let isSettled = false;
  replay(game, record, ({ before, after }) => {
    const { turn: seat, moves } = before.context;
    const made = after.context.moves[moves.length];
    if (before.hasTag("awaitingMove") && made !== undefined) {
      const last = decisions.at(-1);
      isSettled ||= isFormality(game, before);
      if (last && isTogether(last, before))
        decisions = decisions.with(-1, { ...last, played: [...last.played, made] });
      else if (!isSettled && game.legalMoves(before).length > 1) {
        const deal = dealNumber(before.context);
        decisions.push({ before, deal, move: moves.length + 1, seat, played: [made] });
      }
    }
    if (after.hasTag("dealOver") && !before.hasTag("dealOver")) {
      deals.push({ decisions, end: after });
      decisions = [];
      isSettled = false;
    }
  });
  return deals;
}
