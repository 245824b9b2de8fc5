import { type CardName, cardNamed } from "../../../machines/cards/card.ts";
import type { GanderpokeRules } from "../../../machines/ganderpoke/rules/options.ts";
import { type HighAndLow, highAndLow } from "../../../machines/ganderpoke/rules/poker.ts";
import {
  HIGH_SHARE,
  lacksCombination,
  LOW_SHARE,
  sumOfLines,
  valueLines,
} from "../../../machines/ganderpoke/rules/scoring.ts";
import type { GanderpokeView } from "../../../machines/ganderpoke/view.ts";
import type { Seat } from "../../../machines/match/game.ts";
import { type GameMeasures, seatName } from "../measures.ts";

function squareValue({ exposed }: GanderpokeView, rules: GanderpokeRules): number {
  const cards = exposed!.square.map((name) => cardNamed(name!));
  return sumOfLines(valueLines(cards, rules));
}

function firstSeatAdvantage({ scores, dealer }: GanderpokeView): number {
  const round = scores.at(-1)!;
  return round[1 - dealer]! - round[dealer]!;
}

function holderOfJoker({ exposed }: GanderpokeView): string {
  const seat = exposed!.hands.findIndex((hand) => hand.includes("JK"));
  return seat < 0 ? "The square" : seatName(seat);
}

/** By seat. A turn changes one hand at most, and rating hands is most of what a playtest adds. */
const lastRated: { key: string; fives: HighAndLow }[] = [];

/** Null for a hand that would be left out. */
function fivesOf(
  hand: readonly CardName[],
  seat: Seat,
  rules: GanderpokeRules,
): { high: number; low: number } | null {
  if (hand.includes("JK")) return null;
  const key = `${hand.join()} ${rules.aceLow}`;
  if (lastRated[seat]?.key !== key)
    lastRated[seat] = { key, fives: highAndLow(hand.map(cardNamed), rules.aceLow) };
  const { high, low } = lastRated[seat].fives;
  return lacksCombination(high.strength, rules) ? null : { high: high.strength, low: low.strength };
}

/** What a showdown now would give, with the square's hidden cards turned up. */
function standing(view: GanderpokeView, rules: GanderpokeRules): number[] {
  const fives = view.exposed!.hands.map((hand, seat) => fivesOf(hand, seat, rules));
  const value = squareValue(view, rules);
  return fives.map((own, seat) => {
    if (!own) return 0;
    const other = fives[1 - seat] ?? own;
    return (
      value *
      (Number(own.high >= other.high) * HIGH_SHARE + Number(own.low <= other.low) * LOW_SHARE)
    );
  });
}

export const measures: GameMeasures<GanderpokeView, GanderpokeRules> = {
  lengthRule: "rounds",
  singleDealRules: (rules) => ({ ...rules, rounds: 1 }),
  standing,
  splits: [{ label: "The Joker is dealt to", of: holderOfJoker }],
  ofSeat: [
    {
      key: "highs",
      label: "Highs",
      isRate: true,
      of: ({ showdown }, seat) => showdown![seat]!.winsHigh,
    },
    {
      key: "lows",
      label: "Lows",
      isRate: true,
      of: ({ showdown }, seat) => showdown![seat]!.winsLow,
    },
    {
      key: "jokerTakes",
      label: "Joker takes",
      isRate: false,
      of: ({ turns }, seat) =>
        turns.filter((turn) => turn.seat === seat && turn.take === "joker").length,
    },
    {
      key: "jokerSwaps",
      label: "Joker swaps",
      isRate: false,
      of: ({ turns }, seat) =>
        turns.filter((turn) => turn.seat === seat && turn.take === "faceUp").length,
    },
    {
      key: "caughtWithJoker",
      label: "Caught with the Joker",
      isRate: true,
      of: ({ showdown }, seat) => showdown![seat]!.leftOutFor === "joker",
    },
  ],
  ofTable: [
    { key: "squareValue", label: "The square's value", isRate: false, of: squareValue },
    {
      key: "firstSeatAdvantage",
      label: "First seat's advantage, in points",
      isRate: false,
      of: firstSeatAdvantage,
    },
    { key: "turns", label: "Turns", isRate: false, of: ({ turns }) => turns.length },
    {
      key: "jokerInSquare",
      label: "The Joker ends in the square",
      isRate: true,
      of: ({ square }) => square.includes("JK"),
    },
  ],
};
