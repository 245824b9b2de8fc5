import { type Card, cardOf, RANKS, SUITS } from "../../../../machines/cards/card.ts";
import { combinationOf, strengthOfCards } from "../../../../machines/ganderpoke/rules/poker.ts";

export const TARGET_KINDS = ["triplet", "four of a kind", "straight flush"] as const;

/** A hand to aim for. With the Joker to fetch cards, nearly every round goes to one of these. */
export interface Target {
  readonly kind: (typeof TARGET_KINDS)[number];
  /** All four of its rank for a triplet, which needs any three. */
  readonly cards: readonly Card[];
  /** Orders the targets, from 0 for three fives. Suits do not count. */
  readonly height: number;
}

const FIVE = RANKS.indexOf("5");
const ACE = RANKS.indexOf("A");
export const PACK_RANKS: readonly number[] = [...RANKS.keys()].slice(FIVE);

const fours = PACK_RANKS.map((rank) => SUITS.map((_suit, suit) => cardOf(suit, rank)));
const circle = [ACE, ...PACK_RANKS];
const runs = circle.slice(4).map((_top, start) => circle.slice(start, start + 5));

export const HEIGHTS = 2 * fours.length + runs.length;

const targetsUnder = (aceLow: boolean): Target[] => [
  ...fours.map((cards, height): Target => ({ kind: "triplet", cards, height })),
  ...fours.map((cards, index): Target => ({
    kind: "four of a kind",
    cards,
    height: fours.length + index,
  })),
  ...runs
    .flatMap((run, index) =>
      SUITS.map((_suit, suit): Target => ({
        kind: "straight flush",
        cards: run.map((rank) => cardOf(suit, rank)),
        height: 2 * fours.length + index,
      })),
    )
    .filter(({ kind, cards }) => combinationOf(strengthOfCards(cards, aceLow)) === kind),
];

const [ACE_HIGH, ACE_LOW] = [targetsUnder(false), targetsUnder(true)];

/** From the weakest up. */
export const targetsFor = (aceLow: boolean): readonly Target[] => (aceLow ? ACE_LOW : ACE_HIGH);
