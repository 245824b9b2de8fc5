import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { type CardName, cardNamed, nameOf, STANDARD_PACK } from "../../machines/cards/card.ts";
import { itemsOf } from "../../machines/cards/notation.ts";
import {
  cardAt,
  cardsIn,
  CLUBS,
  holds,
  setOf,
  sizeOf,
  SPADES,
} from "../../machines/hearts/rules/card-set.ts";
import {
  giverTo,
  openingCard,
  openingLeader,
  passDirection,
  receiverOf,
} from "../../machines/hearts/rules/deal.ts";
import { DEFAULT_RULES } from "../../machines/hearts/rules/options.ts";
import {
  breaksHearts,
  followSuit,
  legalPlays,
  NOT_LED,
  noPenaltyOnFirstTrick,
  openWithLowestClub,
  noPenaltyLeadUntilBroken,
  trickWinner,
} from "../../machines/hearts/rules/play.ts";
import { matchWinners, NOBODY, pointsIn, scoreHand } from "../../machines/hearts/rules/score.ts";
import { playRandomHands } from "../bench/hearts-hands.ts";

const cards = (text) => (itemsOf(text) as CardName[]).map(cardNamed);
const rulesWith = (options) => ({ ...DEFAULT_RULES, ...options });
const someCards = fc.subarray([...STANDARD_PACK], { minLength: 1, maxLength: 17 });

test("a set lists, counts and indexes its cards alike", () => {
  fc.assert(
    fc.property(someCards, (list) => {
      const set = setOf(list);
      expect(cardsIn(set)).toEqual(list);
      expect(sizeOf(set)).toBe(list.length);
      expect(list.map((_card, index) => cardAt(set, index))).toEqual(list);
    }),
    { seed: 1 },
  );
});

describe("dealing and passing", () => {
  test.each([
    [4, "left", 0],
    [4, "right", 2],
    [4, "across", 1],
    [6, "across", 0],
    [5, "left", 4],
    [5, "hold", 3],
  ] as const)("at a table of %i, seat 3 passes %s to seat %i", (seats, direction, receiver) => {
    expect(receiverOf(3, direction, seats)).toBe(receiver);
    expect(giverTo(receiver, direction, seats)).toBe(3);
  });

  test("an odd table skips across, and holds if nothing else is left", () => {
    expect([4, 5].map((seats) => passDirection(DEFAULT_RULES, seats, 3))).toEqual([
      "across",
      "hold",
    ]);
    expect(passDirection({ passing: ["across"] }, 3, 2)).toBe("hold");
  });

  test("the lowest club held opens, when the two is in the remainder", () => {
    const hands = ["5C 2D", "2H", "4C AC"].map((hand) => setOf(cards(hand)));
    expect([nameOf(openingCard(hands)), openingLeader(hands)]).toEqual(["4C", 2]);
  });
});

describe("legal plays", () => {
  const first = { firstTrick: true, ledSuit: CLUBS };
  const freely = { rules: rulesWith({ queenLeadsFreely: true }) };

  test.each([
    ["the opening lead", "3C 9C 2D", { firstTrick: true }, "3C"],
    ["following suit", "3C 2H 4S QS", { ledSuit: SPADES }, "4S QS"],
    ["following with the queen alone", "3C QS", { ledSuit: SPADES }, "QS"],
    ["a void", "2D 2H QS", { ledSuit: CLUBS }, "2D 2H QS"],
    ["a void on the first trick", "2D 2H QS KS", first, "2D KS"],
    ["only penalty cards on the first trick", "2H QS", first, "2H QS"],
    ["leading too early", "2D 2H QS KS", {}, "2D KS"],
    ["leading once broken", "2D 2H QS", { broken: true }, "2D 2H QS"],
    ["leading with only penalty cards", "2H QS", {}, "2H QS"],
    ["a queen that leads freely", "2D 2H QS", freely, "2D QS"],
    ["a queen that must lead", "2H QS", freely, "QS"],
  ])("%s", (_name, hand, changes, legal) => {
    const position = { rules: DEFAULT_RULES, firstTrick: false, ledSuit: NOT_LED, broken: false };
    expect(cardsIn(legalPlays(setOf(cards(hand)), { ...position, ...changes }))).toEqual(
      cards(legal),
    );
  });

  test("they are the cards that pass every check, and there is always one", () => {
    const positions = fc.record({
      rules: fc.record({ queenLeadsFreely: fc.boolean() }).map(rulesWith),
      firstTrick: fc.boolean(),
      ledSuit: fc.integer({ min: NOT_LED, max: SPADES }),
      broken: fc.boolean(),
    });
    const checks = [
      openWithLowestClub,
      followSuit,
      noPenaltyOnFirstTrick,
      noPenaltyLeadUntilBroken,
    ];
    fc.assert(
      fc.property(someCards, positions, (list, position) => {
        const hand = setOf(list);
        fc.pre(
          !position.firstTrick ||
            position.ledSuit === CLUBS ||
            (position.ledSuit === NOT_LED && hand[CLUBS] > 0),
        );
        const passing = list.filter((card) =>
          checks.every((check) => holds(check(hand, position), card)),
        );
        expect(cardsIn(legalPlays(hand, position))).toEqual(passing);
        expect(passing).not.toEqual([]);
      }),
      { seed: 2, numRuns: 2000 },
    );
  });

  test.each([
    [true, "2H QS"],
    [false, "2H"],
  ])("with queenBreaksHearts %s, hearts are broken by %s", (queenBreaksHearts, breakers) => {
    const rules = rulesWith({ queenBreaksHearts });
    expect(cards("JD 2H QS KS").filter((card) => breaksHearts(card, rules))).toEqual(
      cards(breakers),
    );
  });

  test("the highest card of the suit led wins", () => {
    expect(trickWinner(3, cards("5D AS 9D AC"), 4)).toBe(1);
  });
});

describe("scoring", () => {
  const jack = { jackOfDiamonds: true };

  test("the pack holds 26 points", () => expect(pointsIn(STANDARD_PACK)).toBe(26));

  test.each([
    ["25 points are no moon", [25, 1, 0], NOBODY, {}, [25, 1, 0]],
    ["a moon subtracts", [0, 26, 0], NOBODY, {}, [0, -26, 0]],
    ["a moon adds", [0, 26, 0, 0, 0], NOBODY, { moon: "add" }, [26, 0, 26, 26, 26]],
    ["the jack counts for nothing by default", [13, 13, 0], 0, {}, [13, 13, 0]],
    ["the jack takes ten off", [13, 13, 0], 2, jack, [13, 13, -10]],
    ["the jack adds to a moon", [26, 0, 0], 0, jack, [-36, 0, 0]],
    ["a moon does not need the jack", [26, 0, 0], 1, { ...jack, moon: "add" }, [0, 16, 26]],
  ])("%s", (_name, points, jackTaker, options, scores) => {
    expect(scoreHand(points, jackTaker, rulesWith(options))).toEqual(scores);
  });

  test.each([
    [[99, 10, 20], []],
    [[100, 10, -5], [2]],
    [
      [104, 10, 10],
      [1, 2],
    ],
  ])("totals of %j are won by %j", (totals, winners) => {
    expect(matchWinners(totals, DEFAULT_RULES)).toEqual(winners);
  });

  test("the benchmark's hands each hand out 26 points, or take them off for a moon", () => {
    const moons = (500 * 26 - playRandomHands(500).reduce((sum, total) => sum + total)) / 52;
    expect(moons).toSatisfy(Number.isInteger);
    expect(moons).toBeLessThan(25);
  });
});
