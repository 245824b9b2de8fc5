import { type Card, type CardName, nameOf, sortedNames } from "../cards/card.ts";
import type { GameSnapshot, Move, Seat, SeatView, Viewer } from "../match/game.ts";
import { matchView, movesSeen } from "../match/match.ts";
import { dealerOf, type GanderpokeContext, type Showdown } from "./context.ts";
import { fillsFaceUp, holdsJoker, type Take } from "./rules/moves.ts";
import { type Combination, combinationOf, type Five } from "./rules/poker.ts";
import { type CellName, CELLS, hasCell } from "./rules/square.ts";
import { putBack } from "./updates.ts";

export interface TurnView {
  readonly seat: Seat;
  readonly cell: CellName;
  readonly take: Take;
  /** Null if the other seat took it face down. */
  readonly taken: CardName | null;
  /** Null if the other seat laid it face down. */
  readonly placed: CardName | null;
}

export interface LineView {
  readonly combination: Combination;
  readonly points: number;
  readonly jokerAs: CardName | null;
}

export interface FiveView {
  readonly combination: Combination;
  readonly cards: readonly CardName[];
}

export interface ShownHand {
  readonly cards: readonly CardName[];
  readonly high: FiveView;
  readonly low: FiveView;
  readonly leftOutFor: "joker" | "highCard" | null;
  readonly winsHigh: boolean;
  readonly winsLow: boolean;
}

export interface GanderpokeView extends SeatView {
  readonly dealer: Seat;
  /** Row by row from `a1`: a card where one lies face up, and otherwise null. */
  readonly square: readonly (CardName | null)[];
  /** The turn under way, once a card has been taken. */
  readonly gap: Omit<TurnView, "seat" | "placed"> | null;
  /** This seat's unconfirmed choice to fill the gap. */
  readonly chosen: CardName | null;
  /** The finished turns of this round, in order. */
  readonly turns: readonly TurnView[];
  /** The round's moves so far, with null for a card that the other seat laid face down. */
  readonly moves: readonly (Move | null)[];
  /** Both hands, once the round is scored. */
  readonly showdown: readonly ShownHand[] | null;
  /** Every card; null for a seat or an onlooker. */
  readonly exposed: {
    readonly square: readonly (CardName | null)[];
    readonly hands: readonly (readonly CardName[])[];
  } | null;
  /** Whether the draw may still be settled by another round. */
  readonly mayPlayOn: boolean;
}

const nameIf = (isSeen: boolean, card: Card | null): CardName | null =>
  isSeen && card !== null ? nameOf(card) : null;

export const fiveView = ({ strength, cards }: Five): FiveView => ({
  combination: combinationOf(strength),
  cards: cards.map(nameOf),
});

function shownHand(hand: readonly Card[], seat: Seat, showdown: Showdown): ShownHand {
  const reason = holdsJoker(hand) ? "joker" : "highCard";
  return {
    cards: sortedNames(hand),
    high: fiveView(showdown.fives[seat]!.high),
    low: fiveView(showdown.fives[seat]!.low),
    leftOutFor: showdown.contenders.includes(seat) ? null : reason,
    winsHigh: showdown.highWinners.includes(seat),
    winsLow: showdown.lowWinners.includes(seat),
  };
}

export function seatView(
  snapshot: GameSnapshot<GanderpokeContext>,
  viewer: Viewer,
): GanderpokeView {
  const sees = (seat: Seat): boolean => viewer === seat || viewer === "all";
  const actual = snapshot.context;
  // A face-up card can still go back, and having taken it would betray the Joker.
  const hidesTake = actual.gap !== null && actual.gap.take !== "faceDown" && !sees(actual.turn);
  const context = hidesTake ? { ...actual, ...putBack(actual) } : actual;
  const { square, faceUp, hands, gap, turn, showdown } = context;

  return Object.assign(matchView(snapshot, viewer), {
    hand: typeof viewer === "number" ? sortedNames(hands[viewer]!) : [],
    dealer: dealerOf(context),
    square: square.map((card, cell) => nameIf(hasCell(faceUp, cell), card)),
    gap: gap && { cell: CELLS[gap.cell]!, take: gap.take, taken: nameIf(sees(turn), gap.taken) },
    chosen: nameIf(sees(turn), context.chosen),
    turns: context.turns.map(({ seat, cell, take, taken, placed }) => ({
      seat,
      cell: CELLS[cell]!,
      take,
      taken: nameIf(take !== "faceDown" || sees(seat), taken),
      placed: nameIf(fillsFaceUp(take) || sees(seat), placed),
    })),
    moves: movesSeen(
      context.moves,
      context.turns.map(({ seat, take, placed }) => ({
        card: nameOf(placed),
        isSeen: fillsFaceUp(take) || sees(seat),
      })),
    ),
    showdown: showdown && hands.map((hand, seat) => shownHand(hand, seat, showdown)),
    exposed:
      viewer === "all"
        ? { square: square.map((card) => nameIf(true, card)), hands: hands.map(sortedNames) }
        : null,
    mayPlayOn: snapshot.can({ type: "PLAY_ON" }),
  });
}

/** A card may go out of sight and come back, so this counts each showing, and not the different cards. */
export function cardsSeen({ seat, turns, gap }: GanderpokeView): number {
  const showings = turns.filter((turn) => turn.seat !== seat || turn.take === "faceDown");
  return showings.length + Number(gap?.take === "faceDown" && gap.taken !== null);
}
