import { describe, expect, test, vi } from "vitest";
import { cardNamed, isCardName, nameOf } from "../../machines/cards/card.ts";
import { pickOne, randomFrom, shuffled } from "../../machines/cards/random.ts";
import { game as hearts } from "../../machines/hearts/game.ts";
import { namesIn } from "../../machines/hearts/rules/card-set.ts";
import { defineGame } from "../../machines/match/define-game.ts";
import { Referee } from "../../machines/match/referee.ts";
import { seedFrom } from "../../src/arena/seeds.ts";
import { generalMove } from "../../src/bots/general.ts";
import { Imagination } from "../../src/bots/imagine.ts";
import { requestFor } from "../../src/bots/request.ts";
import { loadGame, loadImagine } from "../../src/games/load.ts";
import { NAMES } from "../support/hearts.ts";

const seeded = (text) => randomFrom(seedFrom(`${text}`));

/** Every position at which a seat must move, in two deals played at random. */
function positionsOf(game, seats, seed, rules = {}) {
  const random = seeded(seed);
  const referee = new Referee(game, { seed: seedFrom(`deal ${seed}`) });
  referee.begin(NAMES.slice(0, seats), rules);
  return [1, 2].flatMap(() => {
    const positions = [];
    while (referee.snapshot.hasTag("awaitingMove")) {
      positions.push(referee.snapshot);
      referee.play(pickOne(game.legalMoves(referee.snapshot), random));
    }
    referee.nextDeal();
    return positions;
  });
}

/** The share of a game's positions for which one that gives the very same request is imagined. */
async function shareImagined(game, positions) {
  const imagine = await loadImagine(game.id);
  const agreeing = positions.filter((position, index) => {
    const request = requestFor(game, position);
    const imagined = new Imagination(game, imagine, request, seeded(index)).position();
    return imagined && JSON.stringify(requestFor(game, imagined)) === JSON.stringify(request);
  });
  return agreeing.length / positions.length;
}

describe.each([
  ["ganderpoke", 2, {}],
  ["hearts", 4, {}],
  ["hearts", 3, { passing: ["hold", "right"] }],
  ["hearts", 6, { passing: ["across"], jackOfDiamonds: true }],
])("%s for %i with %j", async (id, seats, rules) => {
  const [game, imagine] = [await loadGame(id), await loadImagine(id)];

  test("an imagined position gives the request that it was imagined from", async () => {
    const positions = [1, 2].flatMap((seed) => positionsOf(game, seats, seed, rules));
    expect(await shareImagined(game, positions)).toBe(1);
  });

  test("the choice is legal, and the same wherever the unseen cards really are", () => {
    const random = seeded(id);
    let disguises = 0;
    for (const real of shuffled(positionsOf(game, seats, 3, rules), random).slice(0, 4)) {
      const request = requestFor(game, real);
      const other = new Imagination(game, imagine, request, random).position();
      disguises += Number(String(other.context.pack) !== String(real.context.pack));
      const [move, otherMove] = [real, other].map((position) =>
        generalMove(game, imagine, requestFor(game, position), seeded("choice"), 100),
      );
      expect(request.legal).toContain(move);
      expect(otherMove).toBe(move);
    }
    expect(disguises).toBeGreaterThan(2);
  });
});

describe("under edited rules of Hearts", () => {
  const withGuards = (guards) =>
    defineGame({ ...hearts, machine: hearts.machine.provide({ guards }) });

  test("positions are imagined when nobody need follow suit", async () => {
    const game = withGuards({ failsToFollowSuit: () => false });
    expect(await shareImagined(game, positionsOf(game, 4, 1))).toBe(1);
  });

  test("most are imagined when a player with the queen must throw it at the first chance", async () => {
    const usual = hearts.machine.implementations.guards.failsToFollowSuit;
    const game = withGuards({
      failsToFollowSuit: ({ context, event }) => {
        const breaks = (card) => usual({ context, event: { ...event, card } }, undefined);
        const mayThrow = namesIn(context.hands[context.turn]).includes("QS") && !breaks("QS");
        return mayThrow && context.tricks.length > 0 ? event.card !== "QS" : breaks(event.card);
      },
    });
    expect(await shareImagined(game, positionsOf(game, 4, 1))).toBeGreaterThan(0.9);
  });
});

test("a card that a new rule shows is where it was seen in every imagined position", async () => {
  const ganderpoke = await loadGame("ganderpoke");
  const view = (snapshot, viewer) => ({
    ...ganderpoke.view(snapshot, viewer),
    centre: snapshot.context.moves.includes("c3") ? null : nameOf(snapshot.context.square[12]),
  });
  const game = defineGame({ ...ganderpoke, view });
  expect(await shareImagined(game, positionsOf(game, 2, 1))).toBe(1);
});

test("a decision's effort is bounded, even where no position can be imagined", async () => {
  const imagine = await loadImagine("hearts");
  const request = requestFor(hearts, positionsOf(hearts, 4, 1)[3]);
  const impossible = { ...request, legal: ["nonsense", "rubbish"] };
  const play = vi.spyOn(Referee.prototype, "play");
  for (const asked of [request, impossible]) {
    play.mockClear();
    expect(asked.legal).toContain(generalMove(hearts, imagine, asked, seeded(1)));
    expect(play.mock.calls.length).toBeLessThan(10_000);
  }
  play.mockRestore();
});

test("it throws the queen of spades on another seat's trick", async () => {
  const hands = `2C 3C 4C 5C 6C 7C 8C 2H 3H 4H 2S 3S QS  AC AD 2D 3D 4D 5D 5H 6H 7H 4S 5S 6S 7S
    9C TC 6D 7D 8D 9D 8H 9H TH JH 8S 9S TS  JC QC KC TD JD QD KD QH KH AH JS KS AS`;
  const pack = hands.split(/\s+/).filter(isCardName).map(cardNamed);
  const referee = new Referee(hearts, { seed: seedFrom("unused"), packs: [pack] });
  referee.begin(NAMES.slice(0, 4), { passing: ["hold"] });
  for (const move of "2C AC 9C JC AD 6D TD".split(" ")) referee.play(move);
  const request = requestFor(hearts, referee.snapshot);
  expect(generalMove(hearts, await loadImagine("hearts"), request, seeded(1))).toBe("QS");
});
