import { expect, test } from "vitest";
import { itemsOf, parseCard, quote } from "../../machines/cards/notation.ts";
import { freshSeed, pickOne, randomFrom, shuffled } from "../../machines/cards/random.ts";

test.each([
  ["TS", "TS"],
  ["10♠", "TS"],
  ["10s", "TS"],
  ["2♣", "2C"],
  ["a♦", "AD"],
  ["Q♥\uFE0F", "QH"],
  ["Joker", "JK"],
  ["jk", "JK"],
  ["1S", undefined],
  ["QSS", undefined],
  ["", undefined],
])("%j reads as %s", (text, name) => {
  expect(parseCard(text)).toBe(name);
});

test("a list is split at commas and any white space", () => {
  expect(itemsOf(" 5C,6D ,\r\n\t10♠ ")).toEqual(["5C", "6D", "10♠"]);
  expect(itemsOf(" , ")).toEqual([]);
});

test("typed text is cut to 20 characters in a message", () => {
  expect(quote("x".repeat(20))).toBe(`"${"x".repeat(20)}"`);
  expect(quote("x".repeat(21))).toBe(`"${"x".repeat(20)}…"`);
});

test("a shuffle gives every order, and a pick every item, about equally often", () => {
  const random = randomFrom([11, 22, 33, 44]);
  const countsOf = (draw) => {
    const counts = new Map();
    for (const drawn of Array.from({ length: 3000 }, draw))
      counts.set(drawn, (counts.get(drawn) ?? 0) + 1);
    return [...counts.values()].map((count) => Math.round(count / 125));
  };
  expect(countsOf(() => shuffled([1, 2, 3], random).join())).toEqual([4, 4, 4, 4, 4, 4]);
  expect(countsOf(() => pickOne([1, 2, 3], random))).toEqual([8, 8, 8]);
});

test("a fresh seed has 128 bits, and is not the last one", () => {
  expect(freshSeed()).toHaveLength(4);
  expect(freshSeed()).not.toEqual(freshSeed());
});
