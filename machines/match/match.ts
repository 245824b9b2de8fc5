import type { AnyStateNode, StateValue } from "xstate";
import { type Card, type CardName, isCardName } from "../cards/card.ts";
import { randomFrom, shuffled } from "../cards/random.ts";
import type { Deal, GameSnapshot, MatchContext, Move, Seat, SeatView, Viewer } from "./game.ts";

/** What a rematch starts from; the players, the rules and the seed carry over. */
export const clearedMatch = (): Omit<MatchContext, "players" | "rules" | "seed"> => ({
  presetPacks: [],
  earlierDeals: [],
  pack: [],
  moves: [],
  scores: [],
  winners: [],
  turn: 0,
});

/** Every deal so far, the present one last. */
export const dealsOf = ({ earlierDeals, pack, moves }: MatchContext<unknown>): readonly Deal[] =>
  pack.length > 0 ? [...earlierDeals, { pack, moves }] : earlierDeals;

/** Counts from 1. */
export const dealNumber = (context: MatchContext<unknown>): number =>
  context.earlierDeals.length + 1;

/** Files the last deal away and takes the next pack: a preset one if there is one, or a shuffle. */
export function nextPack(
  context: MatchContext<unknown>,
  cards: readonly Card[],
): Pick<MatchContext, "earlierDeals" | "pack" | "moves" | "seed"> {
  const earlierDeals = dealsOf(context);
  const random = randomFrom(context.seed);
  const pack = context.presetPacks[earlierDeals.length] ?? shuffled(cards, random);
  return { earlierDeals, pack, moves: [], seed: random.getState() };
}

export const totalsOf = ({ players, scores }: Pick<MatchContext, "players" | "scores">): number[] =>
  players.map((_player, seat) => scores.reduce((total, row) => total + row[seat]!, 0));

export const seatsWith = (values: readonly number[], wanted: number): Seat[] =>
  [...values.keys()].filter((seat) => values[seat] === wanted);

export const actingSeat = (snapshot: GameSnapshot): Seat | null =>
  snapshot.hasTag("awaitingMove") ? snapshot.context.turn : null;

/** The state that a match is resting in. */
export function innermostState(snapshot: GameSnapshot): AnyStateNode {
  const within = (node: AnyStateNode, value: StateValue | undefined): AnyStateNode => {
    if (typeof value === "string") return node.states[value]!;
    const [key] = Object.keys(value ?? {});
    return key === undefined ? node : within(node.states[key]!, value![key]);
  };
  return within(snapshot.machine.root, snapshot.value);
}

/**
 * A deal's moves as one viewer saw them. `cards` are those that the game knows were moved, in order.
 * Any other card is hidden, so that a new kind of move cannot give one away.
 */
export function movesSeen(
  moves: readonly Move[],
  cards: readonly { readonly card: CardName; readonly isSeen: boolean }[],
): (Move | null)[] {
  let next = 0;
  return moves.map((move) => {
    if (move === cards[next]?.card) return cards[next++]!.isSeen ? move : null;
    return isCardName(move) ? null : move;
  });
}

/** The part of a view that is the same in every game. */
export function matchView(snapshot: GameSnapshot, viewer: Viewer): Omit<SeatView, "hand"> {
  const { context } = snapshot;
  return {
    seat: typeof viewer === "number" ? viewer : null,
    deal: dealNumber(context),
    toAct: actingSeat(snapshot),
    scores: context.scores,
    totals: totalsOf(context),
    winners: context.winners,
  };
}
