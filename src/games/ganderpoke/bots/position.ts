import { type Card, cardNamed, JOKER } from "../../../../machines/cards/card.ts";
import type { Take } from "../../../../machines/ganderpoke/rules/moves.ts";
import type { GanderpokeRules } from "../../../../machines/ganderpoke/rules/options.ts";
import { type Cell, cellNamed, PACK } from "../../../../machines/ganderpoke/rules/square.ts";
import type { GanderpokeView } from "../../../../machines/ganderpoke/view.ts";
import type { BotRequest } from "../../../bots/bot.ts";
import { cardIfAny } from "../screen/worth-so-far.ts";

export type Request = BotRequest<GanderpokeView, GanderpokeRules>;

/** What the seat to move knows and remembers, in the rules' own numbers. */
export interface Position {
  readonly rules: GanderpokeRules;
  readonly hand: readonly Card[];
  /** Null where no card shows. */
  readonly square: readonly (Card | null)[];
  readonly faceUp: readonly Card[];
  /** The cells that hold a face-down card, so not the gap. */
  readonly faceDown: readonly Cell[];
  /** The cards that this seat laid face down and that still lie there. */
  readonly buried: ReadonlyMap<Cell, Card>;
  /** Cards that the opponent was seen to take, and that have not been seen since. */
  readonly theirs: readonly Card[];
  /** The cells where the opponent laid a card face down, which may be one of `theirs`. */
  readonly theirDiscards: readonly Cell[];
  /** Cards that are face down or in the opponent's hand, and have never been seen. */
  readonly unseen: readonly Card[];
  readonly gap: { readonly cell: Cell; readonly take: Take } | null;
  readonly turnsPlayed: number;
}

export const without = (cards: readonly Card[], card: Card): Card[] =>
  cards.filter((other) => other !== card);

export function positionOf({ view, rules, seat }: Request): Position {
  const hand = view.hand.map(cardNamed);
  const square = view.square.map(cardIfAny);
  const faceUp = square.filter((card) => card !== null);
  const gap = view.gap && { cell: cellNamed(view.gap.cell), take: view.gap.take };

  const buried = new Map<Cell, Card>();
  const theirDiscards = new Set<Cell>();
  const takenByThem = new Set<Card>();
  for (const turn of view.turns) {
    const cell = cellNamed(turn.cell);
    const taken = cardIfAny(turn.taken) ?? buried.get(cell);
    buried.delete(cell);
    theirDiscards.delete(cell);
    if (turn.seat !== seat && taken !== undefined) takenByThem.add(taken);
    if (turn.placed !== null) takenByThem.delete(cardNamed(turn.placed));
    if (turn.take !== "joker") continue;
    if (turn.seat === seat) buried.set(cell, cardNamed(turn.placed!));
    else theirDiscards.add(cell);
  }
  if (gap) {
    buried.delete(gap.cell);
    theirDiscards.delete(gap.cell);
  }

  const theirs = [...takenByThem].filter((card) => !hand.includes(card));
  const placed = new Set([...hand, ...faceUp, ...buried.values(), ...theirs]);
  return {
    rules,
    hand,
    square,
    faceUp,
    faceDown: [...square.keys()].filter((cell) => square[cell] === null && cell !== gap?.cell),
    buried,
    theirs,
    theirDiscards: [...theirDiscards],
    unseen: PACK.filter((card) => !placed.has(card)),
    gap,
    turnsPlayed: view.turns.length,
  };
}

/** The position for a player who has paid no heed to the opponent's turns. */
export const forgetful = (position: Position): Position => ({
  ...position,
  theirs: [],
  unseen: [...position.unseen, ...position.theirs],
});

/** With fewer cards face down after a turn, the round can end before the Joker is put back. */
export const maySafelyKeepJoker = (faceDownAfterTurn: number): boolean => faceDownAfterTurn >= 2;

export const ordinary = (cards: readonly Card[]): Card[] => without(cards, JOKER);
