import { cardNamed } from "../../../machines/cards/card.ts";
import type { GanderpokeRules } from "../../../machines/ganderpoke/rules/options.ts";
import { sumOfLines, valueLines } from "../../../machines/ganderpoke/rules/scoring.ts";
import type { GanderpokeView } from "../../../machines/ganderpoke/view.ts";
import type { GameMeasures } from "../measures.ts";

function squareValue({ square }: GanderpokeView, rules: GanderpokeRules): number {
  const cards = square.map((name) => cardNamed(name!));
  return sumOfLines(valueLines(cards, rules));
}

function firstSeatAdvantage({ scores, dealer }: GanderpokeView): number {
  const round = scores.at(-1)!;
  return round[1 - dealer]! - round[dealer]!;
}

export const measures: GameMeasures<GanderpokeView, GanderpokeRules> = {
  lengthRule: "rounds",
  singleDealRules: (rules) => ({ ...rules, rounds: 1 }),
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
