import { sum } from "d3-array";
import { expect, test } from "vitest";
import { nameOf } from "../../machines/cards/card.ts";
import { pickOne } from "../../machines/cards/random.ts";
import { PACK } from "../../machines/ganderpoke/rules/square.ts";
import { COMMITTEE } from "../../src/games/ganderpoke/bots/committee.ts";
import { bots } from "../../src/games/ganderpoke/bots/index.ts";
import { positionIn } from "../../src/games/ganderpoke/bots/open-round.ts";
import { positionOf } from "../../src/games/ganderpoke/bots/position.ts";
import { likelyWorlds } from "../../src/games/ganderpoke/bots/worlds.ts";
import { Round, roundAt, seeded } from "../support/ganderpoke-bots.ts";

const worldsFor = (request) => likelyWorlds(request, positionOf(request), COMMITTEE[0]!);

test("every world is a whole pack that agrees with what the seat has seen, in Joker chases too", () => {
  const requests = [];
  for (let seed = 0; seed < 12; seed++) {
    const random = seeded(seed);
    Round.shuffled(seed).playOut((request) => {
      if ([1, 2].includes(positionOf(request).faceDown.length)) requests.push(request);
      return seed % 2 ? bots.medium(request, random) : pickOne(request.legal, random);
    });
  }
  expect(new Set(requests.map(({ view }) => view.gap?.take))).toEqual(
    new Set([undefined, "faceDown", "faceUp", "joker"]),
  );
  for (const worlds of requests.map(worldsFor)) {
    expect(sum(worlds, ({ probability }) => probability)).toBeCloseTo(1);
    for (const { round } of worlds) {
      expect(new Set([...round.cards, ...round.hands.flat()])).toEqual(new Set(PACK));
      expect(round.hands.map(({ length }) => length)).toEqual([8, 8]);
    }
  }
  for (const request of requests.filter(({ view }) => !view.gap)) {
    for (const { round } of worldsFor(request))
      expect(positionIn(round, request.seat)).toEqual(positionOf(request));
  }
});

const FOUR_JACKS = "JC JD JH JS 5D 6H 8C TD";

test("the last card is seldom one that the opponent's four of a kind would lack", () => {
  const { request } = roundAt({
    mine: "9C 9D 9H 9S 5C 6D 7H QS",
    theirs: FOUR_JACKS,
    faceDown: "7C",
  });
  const isJack = ({ round }) => nameOf(round.cards.at(-1)).startsWith("J");
  // Four of the nine hidden cards are jacks.
  expect(sum(worldsFor(request).filter(isJack), ({ probability }) => probability)).toBeLessThan(
    0.3,
  );
});

test("a review does not tell two blind draws apart by the luck of their playouts", () => {
  const { request } = roundAt({
    mine: "KC KD KH 5C 6D 7H 8S TC",
    theirs: FOUR_JACKS,
    faceDown: "9C 9D",
  });
  const [first, second] = ["d5", "e5"].map((cell) => bots.appraise(request, [cell], seeded(1))!);
  expect(first.played.chance).toBeCloseTo(second.played.chance, 2);
  expect(first.advised).toEqual(second.advised);
});
