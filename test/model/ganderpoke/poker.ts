import { evaluateCardsFast, handRank } from "phe";
import { JOKER, packFrom, without } from "../match-model.ts";

export const ORDINARY = packFrom("56789TJQKA");

/** In the order of phe's `handRank`. */
const POINTS = {
  "straight flush": 10,
  "four of a kind": 8,
  "full house": 5,
  flush: 5,
  straight: 5,
  triplet: 3,
  "two pairs": 2,
  pair: 1,
  "high card": 0,
};

const ranksOf = (cards) =>
  cards
    .map((card) => card[0])
    .sort()
    .join("");

/** phe's value, by which the smaller is the higher hand. A low ace stands in for the four. */
export function pheValue(five, aceLow = false) {
  const isWheel = aceLow && ranksOf(five) === "5678A";
  return evaluateCardsFast(
    five.map((card) => (isWheel ? card[0].replace("A", "4") : card[0]) + card[1].toLowerCase()),
  );
}

export const combinationFor = (value) => Object.keys(POINTS)[handRank(value)];

const choices = (cards, size) =>
  size === 0
    ? [[]]
    : cards.flatMap((card, at) =>
        choices(cards.slice(at + 1), size - 1).map((rest) => [card, ...rest]),
      );

export function endsOf(hand, aceLow) {
  const values = choices(without(hand, JOKER), 5).map((five) => pheValue(five, aceLow));
  return { high: Math.min(...values), low: Math.max(...values) };
}

export function linePoints(line, { jokerInSquare, aceLow }) {
  const pointsFor = (five) => POINTS[combinationFor(pheValue(five, aceLow))];
  const cards = without(line, JOKER);
  if (cards.length === 5) return pointsFor(cards);
  if (jokerInSquare === "wild") {
    const others = ORDINARY.filter((card) => !cards.includes(card));
    return Math.max(...others.map((card) => pointsFor([...cards, card])));
  }
  // A two of another suit completes nothing.
  return pointsFor([...cards, cards[0][1] === "C" ? "2D" : "2C"]);
}

export function squareValue(square, rules) {
  const five = [0, 1, 2, 3, 4];
  const lines = five.flatMap((i) => [
    five.map((j) => square[5 * i + j]),
    five.map((j) => square[5 * j + i]),
  ]);
  return lines.reduce((total, line) => total + linePoints(line, rules), 0);
}
