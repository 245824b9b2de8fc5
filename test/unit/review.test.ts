import { expect, test } from "vitest";
import { itemsOf } from "../../machines/cards/notation.ts";
import type { Scale } from "../../src/bots/bot.ts";
import { bots } from "../../src/games/ganderpoke/bots/index.ts";
import { loadGame } from "../../src/games/load.ts";
import { finishedDeals } from "../../src/review/decisions.ts";
import { resultOf, verdictOn } from "../../src/review/verdict.ts";
import { moveWords, valueWords } from "../../src/review/wording.ts";
import { roundAt, seeded } from "../support/ganderpoke-bots.ts";
import { playedRecord } from "../support/played.ts";

const LEAD: Scale = { measure: "lead", mistake: 6 };
const PENALTY: Scale = { measure: "penalty", mistake: 2 };

test.each([
  ["ganderpoke", 2, /^Take [a-e][1-5]$/],
  ["hearts", 4, /^Pass \w+[♣♦♥♠]$/],
] as const)(
  "a review of %s covers the choices of the finished deals, and no more",
  async (id, seats, firstWords) => {
    const game = await loadGame(id);
    const record = await playedRecord(id, Array(seats).fill("random"), { deals: 2, moves: 15 });
    const deals = finishedDeals(game, record);

    expect(record.deals).toHaveLength(3);
    expect(deals.map(({ end }) => end.context.scores.length)).toEqual([1, 2]);
    deals.forEach(({ decisions }, deal) => {
      const moves = itemsOf(record.deals[deal]!.moves);
      expect(decisions.length).toBeGreaterThan(moves.length / 2);
      for (const { before, seat, move } of decisions) {
        expect(before.context.earlierDeals).toHaveLength(deal);
        expect([seat, move]).toEqual([before.context.turn, moves[before.context.moves.length]]);
        expect(game.legalMoves(before).length).toBeGreaterThan(1);
      }
    });
    const [{ before, move }] = deals[0]!.decisions;
    expect(moveWords(game, before, move)).toMatch(firstWords);
  },
);

test.each([
  [-4, 0, "close"],
  [2.9, 0, "close"],
  [3, 0.9, "inaccuracy"],
  [3, 1, "unclear"],
  [6, 1, "mistake"],
  [12, 1, "blunder"],
  [30, 11, "unclear"],
])("a loss of %d with noise %d is graded %s", (loss, noise, grade) => {
  const appraisals = [
    { move: "a1", value: 5, noise: 0 },
    { move: "b1", value: 5 - loss, noise },
  ];
  const advice = { move: "a1", reason: "", appraisals };
  expect(verdictOn("b1", advice, LEAD)).toMatchObject({
    grade,
    loss: expect.closeTo(Math.max(0, loss)),
  });
  expect(verdictOn("a1", advice, LEAD)).toMatchObject({ grade: "same", loss: 0 });
});

test("ending a won round with the Joker in hand is a blunder", () => {
  const round = roundAt({
    mine: "JK KC KD KH KS 7D 8H TS",
    theirs: "QC QD JC JD 5D 6H 8C TD",
    faceDown: "5C",
  });
  const advice = bots.advise(round.playAll("e5").request, seeded(1));
  expect(verdictOn("5C", advice, bots.scale)).toMatchObject({ grade: "blunder", expertMove: "JK" });
});

test("results are shown as the score sheet shows them", () => {
  expect(valueWords(resultOf([11, 22], 0, LEAD), LEAD, 0)).toBe("−11");
  expect(valueWords(resultOf([11, 22], 1, LEAD), LEAD, 0)).toBe("+11");
  expect(valueWords(resultOf([0, 13, 9, 4], 1, PENALTY), PENALTY, 0)).toBe("13");
  expect(valueWords(resultOf([-26, 0, 0, 0], 0, PENALTY), PENALTY, 0)).toBe("−26");
  expect(valueWords(0.01, PENALTY)).toBe("0.0");
});
