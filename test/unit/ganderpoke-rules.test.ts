import { describe, expect, test } from "vitest";
import { cardNamed, RANKS } from "../../machines/cards/card.ts";
import { game } from "../../machines/ganderpoke/game.ts";
import { DEFAULT_RULES } from "../../machines/ganderpoke/rules/options.ts";
import { highAndLow, leadingRank, strengthOfCards } from "../../machines/ganderpoke/rules/poker.ts";
import { valueLine } from "../../machines/ganderpoke/rules/scoring.ts";
import { bestFives, linesSoFar } from "../../src/games/ganderpoke/screen/worth-so-far.ts";
import { cards, Match, names, SPECIFIED } from "../model/ganderpoke/fixture.ts";

const specified = () => Match.begun({ rounds: 1 }, SPECIFIED);
const viewOf = (match, viewer) => game.view(match.snapshot, viewer);

describe("a line", () => {
  test.each([
    ["9C 9D 9H 9S JK", {}, "four of a kind", null],
    ["9C 9D 9H 5S JK", {}, "four of a kind", "9S"],
    ["JK 6D 7D 8D 9D", {}, "straight flush", "TD"],
    ["5C 7D 9H JK KS", {}, "pair", "KC"],
    ["AC 5D 6H JK 8S", {}, "pair", "AD"],
    ["AC 5D 6H JK 8S", { aceLow: true }, "straight", "7C"],
    ["9C 9D 5H 5S JK", {}, "full house", "9H"],
    ["9C 9D 5H 5S JK", { jokerInSquare: "blank" }, "two pairs", null],
    ["5D 6D 7D 8D", {}, "high card", null],
    ["JK", {}, "high card", null],
    ["JK 7H", {}, "pair", "7C"],
  ])("%s with %j is a %s, the Joker standing for %s", (line, rules, combination, jokerAs) => {
    expect(valueLine(cards(line), { ...DEFAULT_RULES, ...rules })).toMatchObject({
      combination,
      jokerAs: jokerAs && cardNamed(jokerAs),
    });
  });
});

test("the five cards shown do not depend on the order in which a hand was gathered", () => {
  const hand = cards("9C 9D 9H 5S 6S KC KD KH");
  expect(highAndLow(hand.toReversed(), false)).toEqual(highAndLow(hand, false));
});

test.each([
  ["5C 5D AH KS QS", "5"],
  ["9C 9D JH JS AS", "J"],
  ["5C 7D 8H TS QS", "Q"],
])("the leading rank of %s is %s", (five, rank) => {
  expect(RANKS[leadingRank(strengthOfCards(cards(five), false))]).toBe(rank);
});

test("the Joker may be taken on the 100th turn, and not on the 101st", () => {
  /** After some plain turns the Joker is laid, and then goes round in threes: taken, waited for, swapped. */
  function jokerFaceUpAfter(turns) {
    const match = specified();
    const layBack = (cell) => match.moves(cell).moves(match.view.gap.taken);
    for (const cell of names("a1 b1 c1 d1").slice(0, 1 + ((turns - 2) % 3))) layBack(cell);
    match.moves("e5 JK");
    while (match.view.turns.length < turns) {
      match.moves("e5").moves(game.legalMoves(match.snapshot)[0]);
      layBack("e5").moves("e5 JK");
    }
    expect(match.view.turns).toHaveLength(turns);
    return match;
  }
  expect(jokerFaceUpAfter(99).play("e5")).toBeNull();
  expect(jokerFaceUpAfter(100).play("e5")).toBe("The Joker cannot be taken after 100 turns");
});

test("the story of a round names only the cards that its reader saw", () => {
  const match = specified().moves("e5 6S a1 TC a1 JK a1 6C");
  const story = (viewer) => game.narrate(viewOf(match, viewer), ["Ann", "Bo"]);
  expect(story("all")).toEqual([
    "Ann takes the Joker from e5 and lays 6♠ face up",
    "Bo takes 10♣ from a1 and lays 10♣ face up",
    "Ann takes the face-up 10♣ from a1 and leaves the Joker",
    "Bo takes the face-up Joker from a1 and lays 6♣ face down",
  ]);
  expect(story("public")).toEqual([
    "Ann takes the face-down card from e5 and lays 6♠ face up",
    "Bo takes the face-down card from a1 and lays 10♣ face up",
    "Ann takes the face-up 10♣ from a1 and leaves the Joker",
    "Bo takes the face-up Joker from a1 and lays a card face down",
  ]);
});

describe("help while playing", () => {
  test("lines are valued on their face-up cards alone", () => {
    const lines = linesSoFar(
      specified().moves("a1 TC c1 TH a5 9C e5 JK").view.square,
      DEFAULT_RULES,
    );
    expect(lines.map(({ points }) => points)).toEqual([1, 0, 0, 0, 1, 0, 0, 0, 0, 0]);
    expect(lines[0]).toEqual({ combination: "pair", points: 1, jokerAs: null });
    expect(lines[4]).toEqual({ combination: "pair", points: 1, jokerAs: "9D" });
  });

  test("the best high and low leave out the card that is chosen to go", () => {
    const match = specified().moves("d1");
    expect(bestFives(viewOf(match, 0), DEFAULT_RULES).high.combination).toBe("flush");
    match.send({ type: "CHOOSE", card: "6S" });
    expect(bestFives(viewOf(match, 0), DEFAULT_RULES)).toMatchObject({
      high: { combination: "straight", cards: names("KH TS JS QS AS") },
      low: { combination: "high card" },
    });
  });
});
