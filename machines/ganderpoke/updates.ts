import { type Card, nameOf } from "../cards/card.ts";
import type { Seat } from "../match/game.ts";
import { type GanderpokeContext, handToPlay, type Showdown } from "./context.ts";
import { fillsFaceUp, type Take } from "./rules/moves.ts";
import { highAndLow, type HighAndLow } from "./rules/poker.ts";
import { HIGH_SHARE, LOW_SHARE, sumOfLines, valueLines } from "./rules/scoring.ts";
import { type Cell, CELLS } from "./rules/square.ts";

type Update = Partial<GanderpokeContext>;

export function pickUpCard(context: GanderpokeContext, cell: Cell, take: Take): Update {
  const taken = context.square[cell]!;
  return {
    square: context.square.with(cell, null),
    faceUp: context.faceUp & ~(1 << cell),
    hands: context.hands.with(context.turn, [...handToPlay(context), taken]),
    gap: { cell, take, taken },
    moves: [...context.moves, CELLS[cell]!],
  };
}

function fillGap(context: GanderpokeContext, card: Card, isFaceUp: boolean): Update {
  const { cell } = context.gap!;
  const hand = handToPlay(context).filter((held) => held !== card);
  return {
    square: context.square.with(cell, card),
    faceUp: context.faceUp | (Number(isFaceUp) << cell),
    hands: context.hands.with(context.turn, hand),
    gap: null,
    chosen: null,
  };
}

/** Undoes the taking of a face-up card. */
export const putBack = (context: GanderpokeContext): Update => ({
  ...fillGap(context, context.gap!.taken, true),
  moves: context.moves.slice(0, -1),
});

export function placeCard(context: GanderpokeContext, placed: Card): Update {
  const { cell, take, taken } = context.gap!;
  return Object.assign(fillGap(context, placed, fillsFaceUp(take)), {
    turns: [...context.turns, { seat: context.turn, cell, take, taken, placed }],
    moves: [...context.moves, nameOf(placed)],
  });
}

export const valueSquare = ({ square, hands, rules }: GanderpokeContext): Update => ({
  squareValue: sumOfLines(valueLines(square, rules)),
  showdown: {
    fives: hands.map((hand) => highAndLow(hand, rules.aceLow)),
    contenders: [0, 1],
    highWinners: [],
    lowWinners: [],
  },
});

export const amendShowdown = (context: GanderpokeContext, change: Partial<Showdown>): Update => ({
  showdown: { ...context.showdown!, ...change },
});

export const leaveOut = (context: GanderpokeContext, isOut: (seat: Seat) => boolean): Update =>
  amendShowdown(context, {
    contenders: context.showdown!.contenders.filter((seat) => !isOut(seat)),
  });

/** The contenders, from the weakest five at this end to the strongest. */
export function byStrength({ showdown }: GanderpokeContext, end: keyof HighAndLow): Seat[] {
  const { contenders, fives } = showdown!;
  return contenders.toSorted((a, b) => fives[a]![end].strength - fives[b]![end].strength);
}

export function addScores({ showdown, squareValue, scores, hands }: GanderpokeContext): Update {
  const { highWinners, lowWinners } = showdown!;
  const shares = (seat: Seat): number =>
    (highWinners.includes(seat) ? HIGH_SHARE : 0) + (lowWinners.includes(seat) ? LOW_SHARE : 0);
  return { scores: [...scores, hands.map((_hand, seat) => shares(seat) * squareValue)] };
}
