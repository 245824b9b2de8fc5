import { type Card, cardOf, RANKS, SUITS } from "../../../../machines/cards/card.ts";
import {
  combinationOf,
  type Strength,
  strengthOfCards,
} from "../../../../machines/ganderpoke/rules/poker.ts";

/** A four of a kind or a straight flush: with the Joker to fetch cards, these win most rounds. */
export interface Target {
  readonly cards: readonly Card[];
  readonly strength: Strength;
  /** Its place among the targets, from 0 for four fives. Suits do not count. */
  readonly height: number;
}

const FIVE = RANKS.indexOf("5");
const ACE = RANKS.indexOf("A");
export const PACK_RANKS: readonly number[] = [...RANKS.keys()].slice(FIVE);

const fours = PACK_RANKS.map((rank) => SUITS.map((_suit, suit) => cardOf(suit, rank)));
const circle = [ACE, ...PACK_RANKS];
const runs = circle.slice(4).map((_top, start) => circle.slice(start, start + 5));

export const HEIGHTS = fours.length + runs.length;

function targetsUnder(aceLow: boolean): Target[] {
  const target = (cards: Card[], height: number): Target => ({
    cards,
    strength: strengthOfCards(cards, aceLow),
    height,
  });
  const suitedRuns = runs.flatMap((run, index) =>
    SUITS.map((_suit, suit) =>
      target(
        run.map((rank) => cardOf(suit, rank)),
        fours.length + index,
      ),
    ),
  );
  return [
    ...fours.map(target),
    ...suitedRuns.filter(({ strength }) => combinationOf(strength) === "straight flush"),
  ];
}

const [ACE_HIGH, ACE_LOW] = [targetsUnder(false), targetsUnder(true)];

/** From the weakest up. */
export const targetsFor = (aceLow: boolean): readonly Target[] => (aceLow ? ACE_LOW : ACE_HIGH);
