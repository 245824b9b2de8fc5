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
  /** The cards in this seat's hand that the opponent saw it take. */
  readonly shown: readonly Card[];
  /** The cards that the opponent laid face up and has not taken back, the latest last. */
  readonly spurned: readonly Card[];
  /** The card that the opponent last swapped the Joker for, and those that it could have had instead. */
  readonly lastSwap: { readonly taken: Card; readonly offered: readonly Card[] } | null;
  readonly gap: { readonly cell: Cell; readonly take: Take } | null;
  readonly turnsPlayed: number;
}

export const without = (cards: readonly Card[], card: Card): Card[] =>
  cards.filter((other) => other !== card);

/** The part of a request that tells of the round. */
export interface RoundSoFar extends Pick<Request, "seat" | "rules"> {
  readonly view: Pick<GanderpokeView, "hand" | "square" | "gap" | "turns">;
}

export function positionOf({ view, rules, seat }: RoundSoFar): Position {
  const hand = view.hand.map(cardNamed);
  const square = view.square.map(cardIfAny);
  const faceUp = square.filter((card) => card !== null);
  const gap = view.gap && { cell: cellNamed(view.gap.cell), take: view.gap.take };

  const buried = new Map<Cell, Card>();
  const theirDiscards = new Set<Cell>();
  const [takenByThem, shown, spurned] = [new Set<Card>(), new Set<Card>(), new Set<Card>()];
  const showing = new Set<Card>();
  let lastSwap: Position["lastSwap"] = null;
  for (const turn of view.turns) {
    const cell = cellNamed(turn.cell);
    const [taken, placed] = [cardIfAny(turn.taken) ?? buried.get(cell), cardIfAny(turn.placed)];
    if (taken !== undefined) {
      showing.delete(taken);
      if (turn.seat !== seat) {
        takenByThem.add(taken);
        spurned.delete(taken);
        if (turn.take === "faceUp") lastSwap = { taken, offered: [...showing] };
      } else if (turn.take === "faceUp") shown.add(taken);
    }
    buried.delete(cell);
    theirDiscards.delete(cell);
    if (placed !== null) {
      takenByThem.delete(placed);
      shown.delete(placed);
      if (turn.take !== "joker") showing.add(placed);
      if (turn.seat !== seat && placed !== JOKER) {
        spurned.delete(placed);
        spurned.add(placed);
      }
    }
    if (turn.take !== "joker") continue;
    if (turn.seat === seat) buried.set(cell, placed!);
    else theirDiscards.add(cell);
  }
  if (gap) {
    if (gap.take === "faceUp") shown.add(cardNamed(view.gap!.taken!));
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
    shown: [...shown],
    spurned: [...spurned],
    lastSwap,
    gap,
    turnsPlayed: view.turns.length,
  };
}

/** Whether the seat would not know what it was drawing from this cell. */
export const isBlind = ({ square, buried }: Position, cell: Cell): boolean =>
  square[cell] === null && !buried.has(cell);

/** The position for a player who has paid no heed to the opponent's turns. */
export const forgetful = (position: Position): Position => ({
  ...position,
  theirs: [],
  spurned: [],
  lastSwap: null,
  unseen: [...position.unseen, ...position.theirs],
});

/** With fewer cards face down after a turn, the round can end before the Joker is put back. */
export const maySafelyKeepJoker = (faceDownAfterTurn: number): boolean => faceDownAfterTurn >= 2;

export const ordinary = (cards: readonly Card[]): Card[] => without(cards, JOKER);
