import type { Game, GameSnapshot, Move, Seat } from "../../machines/match/game.ts";
import type { GameRecord } from "../../machines/record/record.ts";
import { replay } from "../../machines/record/replay.ts";

/** A moment at which a seat had a choice, and what it chose. */
export interface Decision {
  readonly before: GameSnapshot;
  readonly seat: Seat;
  readonly move: Move;
}

export interface FinishedDeal {
  readonly decisions: readonly Decision[];
  readonly end: GameSnapshot;
}

/** The record's finished deals, in order. One still being played is left out whole. */
export function finishedDeals(game: Game, record: GameRecord): FinishedDeal[] {
  const deals: FinishedDeal[] = [];
  let decisions: Decision[] = [];
  replay(game, record, ({ before, after }) => {
    if (before.hasTag("awaitingMove") && game.legalMoves(before).length > 1) {
      const { turn: seat, moves } = before.context;
      decisions.push({ before, seat, move: after.context.moves[moves.length]! });
    }
    if (after.hasTag("dealOver") && !before.hasTag("dealOver")) {
      deals.push({ decisions, end: after });
      decisions = [];
    }
  });
  return deals;
}
