import { type Card, JOKER } from "../../../../machines/cards/card.ts";
import {
  fillsFaceUp,
  holdsJoker,
  mayFill,
  type Take,
} from "../../../../machines/ganderpoke/rules/moves.ts";
import type { GanderpokeRules } from "../../../../machines/ganderpoke/rules/options.ts";
import { highAndLow, tierOf } from "../../../../machines/ganderpoke/rules/poker.ts";
import { lacksCombination } from "../../../../machines/ganderpoke/rules/scoring.ts";
import type { Cell } from "../../../../machines/ganderpoke/rules/square.ts";
import { type Beliefs, BURIED, FACE_UP, type Features, featuresOf, MINE } from "./features.ts";
import type { Chances, Network } from "./network.ts";
import { maySafelyKeepJoker, type Position, without } from "./position.ts";

/** One way to finish a turn, and how the seat would then stand. */
export interface Filling {
  readonly card: Card;
  /** How many cards it leaves face down. */
  readonly faceDown: number;
  /** Who would be caught with the Joker when the round ends. */
  readonly caught: "me" | "them" | null;
  /** An opinion from each network. */
  readonly chances: readonly Chances[];
  /** What the networks were shown; null where the result is known without them. */
  readonly features: Features | null;
}

/** The result of a showdown between two known hands. */
export function showdown(
  mine: readonly Card[],
  theirs: readonly Card[],
  rules: GanderpokeRules,
): Chances {
  const [me, them] = [mine, theirs].map((hand) => {
    const { high, low } = highAndLow(hand, rules.aceLow);
    const isOut = holdsJoker(hand) || lacksCombination(high.strength, rules);
    return isOut ? { high: -1, low: Number.MAX_VALUE } : { high: high.strength, low: low.strength };
  });
  return {
    high: (1 + Math.sign(me!.high - them!.high)) / 2,
    low: (1 + Math.sign(them!.low - me!.low)) / 2,
  };
}

/** Every way to fill the gap after taking a card, which is null if it is in the hand already. */
export function fillings(
  position: Position,
  known: Beliefs,
  take: Take,
  taken: Card | null,
  networks: readonly Network[],
): Filling[] {
  const { rules, theirs, unseen } = position;
  const where = known.where.slice();
  const beliefs = { ...known, where };
  const nine = taken === null ? position.hand : [...position.hand, taken];
  if (taken !== null) where[taken] = MINE;
  const drawn = taken !== null && take === "faceDown" ? 1 : 0;
  const faceDown = position.faceDown.length - drawn + (fillsFaceUp(take) ? 0 : 1);

  return nine
    .filter((card) => mayFill(take, card))
    .map((card) => {
      const hand = without(nine, card);
      const certain = (caught: Filling["caught"], result: Chances): Filling => ({
        card,
        faceDown,
        caught,
        chances: networks.map(() => result),
        features: null,
      });
      if (holdsJoker(hand) && !maySafelyKeepJoker(faceDown))
        return certain("me", { high: 0, low: 0 });
      if (faceDown === 0) {
        const theirHand = [...theirs, ...unseen].filter((other) => other !== taken);
        return certain(holdsJoker(theirHand) ? "them" : null, showdown(hand, theirHand, rules));
      }
      where[card] = fillsFaceUp(take) ? FACE_UP : BURIED;
      const features = featuresOf(beliefs, hand, faceDown);
      where[card] = MINE;
      const chances = networks.map((network) => network.chances(features));
      return { card, faceDown, caught: null, chances, features };
    });
}

export interface Possibility {
  readonly card: Card;
  readonly probability: number;
}

/** How readily the opponent buries a card that they chose to take, against any other. */
const CHANGE_OF_MIND = 0.3;
/** How much likelier a hand is for each step up the combinations, once the round is nearly over. */
const PULL_OF_A_TIER = 2.5;
/** Hardly anyone still holds the Joker by then. */
const TIER_OF_BEING_CAUGHT = -2;

/** How likely a hidden card is to be in a face-down cell, against one that the seat knows nothing of. */
export function priorOf({ theirs, theirDiscards }: Position, cell: Cell, card: Card): number {
  if (!theirDiscards.includes(cell)) return Number(!theirs.includes(card));
  if (card === JOKER) return 0;
  return theirs.includes(card) ? CHANGE_OF_MIND : 1;
}

/** What a face-down cell may hold. */
export function possibilities(position: Position, cell: Cell): Possibility[] {
  const { buried, theirs, unseen, faceDown, rules } = position;
  const known = buried.get(cell);
  if (known !== undefined) return [{ card: known, probability: 1 }];

  const hidden = [...unseen, ...theirs];
  const cards = hidden.filter((card) => priorOf(position, cell, card) > 0);
  const weights = cards.map((card) => {
    const prior = priorOf(position, cell, card);
    if (faceDown.length > 1) return prior;
    // The last card settles the opponent's hand, which has had a whole round to become good.
    const theirHand = without(hidden, card);
    const tier = holdsJoker(theirHand)
      ? TIER_OF_BEING_CAUGHT
      : tierOf(highAndLow(theirHand, rules.aceLow).high.strength);
    return prior * PULL_OF_A_TIER ** tier;
  });
  const total = weights.reduce((sum, weight) => sum + weight);
  return cards.map((card, index) => ({ card, probability: weights[index]! / total }));
}

/** What taking this cell's card would be. */
export function takeAt({ square }: Position, cell: Cell): Take {
  if (square[cell] === null) return "faceDown";
  return square[cell] === JOKER ? "joker" : "faceUp";
}
