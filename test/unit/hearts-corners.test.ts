import { expect, test } from "vitest";
import { nameOf, STANDARD_PACK } from "../../machines/cards/card.ts";
import { game } from "../../machines/hearts/game.ts";
import { setOf, sizeOf } from "../../machines/hearts/rules/card-set.ts";
import { remainderSize } from "../../machines/hearts/rules/deal.ts";
import { isPenalty } from "../../machines/hearts/rules/play.ts";
import { Referee } from "../../machines/match/referee.ts";
import { HOLD, Match, MIXED, NAMES } from "../support/hearts.ts";

const story = (match, viewer) => game.narrate(match.view(viewer), NAMES.slice(0, 4));

test("a pass under way is told only as far as it has gone, and only to those who may know", () => {
  const match = new Match(MIXED).playAll("2D 5D 8D");
  expect(story(match, "all")).toEqual(["Ada passes 2♦ 5♦ 8♦ to Ben"]);
  expect(story(match, 0)).toEqual(["Ada passes 2♦ 5♦ 8♦ to Ben"]);
  expect([story(match, 1), story(match, "public")]).toEqual([[], []]);
});

test("at a table of four the first trick has no remainder to tell of", () => {
  expect(story(new Match(MIXED, HOLD).playAll("2C 3C 4C 5C"), "public").at(-1)).toBe(
    "Ada leads 2♣, Ben plays 3♣, Cy plays 4♣, Dot plays 5♣. Dot takes the trick",
  );
});

test("a hand cannot be finished early while a jack of diamonds that counts is still out", () => {
  const hands = [
    "C:23456789TJQKA",
    "H:23456 D:23456789",
    "H:789TJ S:23456789",
    "H:QKA S:TJQKA D:TJQKA",
  ];
  const match = new Match(hands, { ...HOLD, jackOfDiamonds: true });
  const shed = (pattern) =>
    match.playAll(match.legal.find((card) => pattern.test(card)) ?? match.legal.at(-1));
  while (match.view("all").points[0] < 26) shed(/H|QS/);
  expect(match.send({ type: "FINISH_HAND" })).toBe("There may still be points to take");
  for (const _seat of hands) shed(/JD/);
  expect(match.send({ type: "FINISH_HAND" })).toBeNull();
  expect(match.view("all").scores).toEqual([[-36, 0, 0, 0]]);
});

test("before the deal a seat sees an empty table", () => {
  const { snapshot } = new Referee(game, { seed: [1, 2, 3, 4] });
  const empty = { direction: "hold", hand: [], remainderSize: 0, points: [] };
  expect(game.view(snapshot, 0)).toMatchObject(empty);
  expect(game.view(snapshot, "all").exposed).toEqual({ hands: [], passes: [] });
});

test("the penalty cards are the hearts and the queen of spades", () => {
  expect(STANDARD_PACK.filter(isPenalty).map(nameOf).join(" ")).toBe(
    "2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH QS",
  );
});

test("the remainder is what cannot be shared out", () => {
  expect([3, 4, 5, 6].map(remainderSize)).toEqual([1, 0, 2, 4]);
});

test("a set starts empty", () => {
  expect(sizeOf(setOf())).toBe(0);
});

test("putting back the only card chosen leaves no move under way", () => {
  const match = new Match(MIXED);
  for (const type of ["CHOOSE", "UNCHOOSE"]) match.send({ type, card: "2C" });
  expect(match.snapshot.value).toEqual({ pass: { chooseCards: "noneChosen" } });
});
