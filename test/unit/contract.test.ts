import { describe, expect, test } from "vitest";
import { getStateNodes } from "xstate/graph";
import { optionsProblem } from "../../machines/match/house-rules.ts";
import { Referee } from "../../machines/match/referee.ts";
import { tableMachine } from "../../machines/table/machine.ts";
import { GAME_IDS, loadGame } from "../../src/games/load.ts";

const games = Object.fromEntries(
  await Promise.all(GAME_IDS.map(async (id) => [id, await loadGame(id)])),
);
const machines = { table: tableMachine };
for (const id of GAME_IDS) machines[id] = games[id].machine;

test.each(Object.keys(machines))("%s describes itself and each of its states", (id) => {
  const { root } = machines[id];
  const nodes = [root, ...getStateNodes(root)];
  const transitions = nodes.flatMap((node) =>
    [...node.transitions.values(), node.always ?? []].flat(),
  );
  expect(root.id).toBe(id);
  expect(nodes.map(({ config }) => config.id)).not.toContain("");
  expect(nodes.filter(({ description }) => !description).map((node) => node.id)).toEqual([]);
  expect(transitions.map(({ description }) => description)).not.toContain("");
});

describe.each(GAME_IDS)("%s", (id) => {
  const game = games[id];
  const players = "A B C D E F".split(" ").slice(0, game.seats.usual);

  test("every legal move is listed in `moves`, and reads back in either case", () => {
    const referee = new Referee(game, { seed: [1, 2, 3, 4] });
    referee.begin(players, {});
    while (referee.snapshot.hasTag("awaitingMove")) {
      const legal = game.legalMoves(referee.snapshot);
      expect(legal.filter((move) => !game.moves.includes(move))).toEqual([]);
      expect(referee.play(legal[0])).toBeNull();
    }
    expect(game.moves.map((move) => game.parseMove(move.toLowerCase()))).toEqual(game.moves);
    expect(game.moves.map((move) => game.parseMove(move.toUpperCase()))).toEqual(game.moves);
    expect(game.parseMove("f6")).toBeUndefined();
  });

  test("a referee tells its listener of each step but a refused one", () => {
    const heard = [];
    const referee = new Referee(game, { seed: [1, 2, 3, 4] }, ({ event }) =>
      heard.push(event.type),
    );
    expect(referee.begin([], {})).toMatch(/^The game takes/);
    expect(heard).toEqual(["START"]);
  });

  test("the same seed deals the same cards, and a rematch deals others", () => {
    const [first, second] = [1, 2].map(() => new Referee(game, { seed: [1, 2, 3, 4] }));
    for (const referee of [first, second]) referee.begin(players, {});
    expect(first.snapshot.context.pack).toEqual(second.snapshot.context.pack);
    expect(first.snapshot.context.seed).not.toEqual([1, 2, 3, 4]);
  });
});

test.each([
  ["ganderpoke", "Ganderpoke", "highest", { min: 2, max: 2, usual: 2 }, 25 + 41],
  ["hearts", "Hearts", "lowest", { min: 3, max: 6, usual: 4 }, 52],
])("%s says what it is", (id, title, bestScore, seats, moves) => {
  expect(games[id]).toMatchObject({ id, title, bestScore, seats, moves: { length: moves } });
});

test.each([
  ["ganderpoke", 3, {}, "The game takes 2 players, not 3"],
  ["hearts", 7, {}, "The game takes 3 to 6 players, not 7"],
  ["hearts", 6, { target: 1000 }, undefined],
  ["hearts", 4, { target: 1001 }, 'The rule "target" must be a whole number from 1 to 1000'],
  ["hearts", 4, { passing: [] }, 'The rule "passing" must be a list of one or more directions'],
  ["hearts", 4, { moon: "new" }, 'The rule "moon" must be "subtract" or "add"'],
  ["ganderpoke", 2, { aceLow: 1 }, 'The rule "aceLow" must be true or false'],
  ["ganderpoke", 2, { jokerInSquare: "" }, 'The rule "jokerInSquare" must be "wild" or "blank"'],
  [
    "ganderpoke",
    2,
    { round: 3 },
    'There is no rule "round". The rules are rounds, jokerInSquare, aceLow, needCombination',
  ],
])("%s for %i with %j: %s", (id, seats, rules, problem) => {
  expect(optionsProblem(games[id], { players: Array(seats).fill("A"), rules })).toBe(problem);
});
