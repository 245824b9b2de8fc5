import { expect, test } from "vitest";
import { DEFAULT_RULES } from "../../machines/hearts/rules/options.ts";
import { loadMeasures } from "../../src/games/load.ts";
import { dealing, Match } from "../model/ganderpoke/fixture.ts";
import { squareValue } from "../model/ganderpoke/poker.ts";

/** Each measure by its key: a seat's as a list, and the table's as one value. */
async function measured(id, view, rules, seats) {
  const { ofSeat, ofTable } = await loadMeasures(id);
  for (const { label, isRate, of } of [...ofSeat, ...ofTable]) {
    expect(label).toMatch(/^[A-Z]/);
    expect(typeof of(view, ofSeat.some((one) => one.of === of) ? 0 : rules)).toBe(
      isRate ? "boolean" : "number",
    );
  }
  return [
    Object.fromEntries(ofSeat.map(({ key, of }) => [key, seats.map((seat) => of(view, seat))])),
    Object.fromEntries(ofTable.map(({ key, of }) => [key, of(view, rules)])),
  ];
}

async function measuredRound(match) {
  const { rules } = match.turnUp().snapshot.context;
  return [
    squareValue(match.square, rules),
    await measured("ganderpoke", match.view, rules, [0, 1]),
  ];
}

test("Ganderpoke's measures of a round in which one wins the high and the other the low", async () => {
  const match = Match.begun({}, dealing("AC AD AH AS KC KD KH QS", "5C 5D 6H 7S 8C TD JH JK"));
  const [value, measures] = await measuredRound(match.moves("a1 6C a1 JK a1 QS a1 QS a1 JK"));
  expect(measures).toEqual([
    {
      highs: [true, false],
      lows: [false, true],
      jokerTakes: [1, 0],
      jokerSwaps: [1, 1],
      caughtWithJoker: [false, false],
    },
    { squareValue: value, firstSeatAdvantage: value, turns: 29, jokerInSquare: true },
  ]);
});

test("a swap of the Joker counts for the seat that made it", async () => {
  const match = Match.begun({}, dealing("JK 9C 9D 9H 6S 7S TD QD", "5C 5D 7C 8D TC JD KC AD"));
  const [, [ofSeats]] = await measuredRound(match.moves("a1 9C b1 5C a1 JK"));
  expect(ofSeats.jokerSwaps).toEqual([1, 0]);
});

test("Ganderpoke's measures of a round that ends with the Joker in a hand", async () => {
  const match = Match.begun({}, dealing("JK 9C 9D 9H 6S 7S TD QD", "5C 5D 7C 8D TC JD KC AD"));
  const [value, measures] = await measuredRound(match);
  expect(measures).toMatchObject([
    { caughtWithJoker: [true, false], jokerTakes: [0, 0], jokerSwaps: [0, 0] },
    { firstSeatAdvantage: -3 * value, jokerInSquare: false },
  ]);
});

test.each([
  ["in a trick", ["QS"], [3, 23, 0], [false, true, false], [false, false, false]],
  ["in the remainder", ["2H"], [26, 0, 0], [true, false, false], [true, false, false]],
])("Hearts' measures with the queen %s", async (_where, cards, points, queens, moons) => {
  const tricks = [
    { cards: ["2C"], winner: 0 },
    { cards, winner: 1 },
  ];
  const isMoon = moons.includes(true);
  expect(await measured("hearts", { tricks, points }, DEFAULT_RULES, [0, 1, 2])).toEqual([
    { queens, moons, moonsConceded: moons.map((shot) => isMoon && !shot) },
    { moons: isMoon },
  ]);
});

test.each([
  ["ganderpoke", "rounds", { rounds: 3, aceLow: true }, { rounds: 1, aceLow: true }],
  ["hearts", "target", DEFAULT_RULES, { ...DEFAULT_RULES, passing: ["right"] }],
])("a single deal of %s has no use for %s", async (id, lengthRule, rules, single) => {
  const statistics = await loadMeasures(id);
  expect(statistics.lengthRule).toBe(lengthRule);
  expect(statistics.singleDealRules(rules, 4, 2)).toEqual(single);
});
