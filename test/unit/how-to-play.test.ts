import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import * as v from "valibot";
import { expect, test, vi } from "vitest";
import { houseRulesOf } from "../../src/app/house-rules.ts";
import { loadUi } from "../../src/app/screens.ts";

// The screens ask the browser about settings as they load.
vi.stubGlobal("addEventListener", () => {});
vi.stubGlobal("matchMedia", () => new EventTarget());
vi.stubGlobal("document", { documentElement: { dataset: {}, classList: { toggle() {} } } });

async function wordsFor(id: string, changes: object, seats?: number) {
  const ui = await loadUi(id);
  const rules = v.parse(ui.game.rulesSchema, changes);
  const { default: HowToPlay } = await import(`../../src/games/${id}/screen/HowToPlay.tsx`);
  const lessons = createElement(HowToPlay, { rules, seats: seats ?? ui.game.seats.usual });
  return {
    help: renderToStaticMarkup(lessons).replace(/<[^>]*>|\n/g, ""),
    named: houseRulesOf(ui, rules).join(" · "),
  };
}

test.each([
  ["ganderpoke", { rounds: 1 }, "after 3 rounds", "after 1 round wins", ""],
  [
    "ganderpoke",
    { jokerInSquare: "blank" },
    "is wild",
    "is blank",
    "A Joker in the square: is blank",
  ],
  ["ganderpoke", { aceLow: true }, "always high", "A-5-6-7-8 is a", "A-5-6-7-8 is a straight"],
  [
    "ganderpoke",
    { needCombination: false },
    "at least a pair",
    "competes like any other",
    "A hand needs at least a pair to score: no",
  ],
  ["hearts", { target: 50 }, "anyone to 100", "anyone to 50", ""],
  [
    "hearts",
    { passing: ["right"] },
    "to the left, then",
    "every hand you pass to the right",
    "Passing: right",
  ],
  ["hearts", { passing: ["hold"] }, "Pass three cards", "nobody passes", "Passing: hold"],
  [
    "hearts",
    { moon: "add" },
    "subtract 26",
    "everyone else adds 26",
    "Shooting the moon: others +26",
  ],
  [
    "hearts",
    { queenLeadsFreely: true },
    "lead a heart or the queen",
    "The queen may be led",
    "The queen may be led at any time",
  ],
  [
    "hearts",
    { queenBreaksHearts: false },
    "or the queen has been played",
    "does not break",
    "The queen breaks hearts: no",
  ],
  [
    "hearts",
    { jackOfDiamonds: true },
    "ace of clubs: nothing",
    "it scores −10",
    "The jack of diamonds scores −10",
  ],
])("the help and the table of %s follow %j", async (id, rules, usualWords, words, named) => {
  const [usual, changed] = [await wordsFor(id, {}), await wordsFor(id, rules)];
  expect([usual.help.includes(usualWords), usual.help.includes(words)]).toEqual([true, false]);
  expect([changed.help.includes(usualWords), changed.help.includes(words)]).toEqual([false, true]);
  expect([usual.named, changed.named]).toEqual(["", named]);
});

test("the help for Hearts follows the size of the table", async () => {
  const [four, five] = [await wordsFor("hearts", {}, 4), await wordsFor("hearts", {}, 5)];
  expect(four.help).toMatch(/dealt 13 cards.*then across/);
  expect(four.help).not.toContain("remainder");
  expect(five.help).toMatch(/dealt 10 cards.*right, then not at all.*leaves 2 cards over/);
});
