import { expect, test } from "vitest";
import { lineName } from "../../machines/ganderpoke/rules/square.ts";
import { capitalised, counted, joined } from "../../machines/words.ts";

test("only the first letter is made a capital", () => {
  expect(["two pairs", "Q high", ""].map(capitalised)).toEqual(["Two pairs", "Q high", ""]);
});

test("only one of a thing is singular", () => {
  expect([0, 1, 2].map((count) => counted(count, "card"))).toEqual([
    "0 cards",
    "1 card",
    "2 cards",
  ]);
});

test("a list has an and before its last item", () => {
  expect([["Ada"], ["Ada", "Ben", "Cy"]].map(joined)).toEqual(["Ada", "Ada, Ben and Cy"]);
});

test("the ten lines are the rows and then the columns", () => {
  expect([0, 4, 5, 9].map(lineName)).toEqual(["row 1", "row 5", "column a", "column e"]);
});
