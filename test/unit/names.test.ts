import { expect, test } from "vitest";
import { costPerMove, tallyResults } from "../../src/saves/results.ts";
import { nameParts } from "../../src/ui/PlayerName.tsx";

test("a name that begins like another keeps what tells them apart", () => {
  const players = ["Alexandra Smith", "alexandra Jones", "Alexis", "Alex", "Ada", "Ben"];
  expect(players.map((_name, seat) => nameParts(players, seat))).toEqual([
    ["Alexandra ", "Smith"],
    ["alexandra ", "Jones"],
    ["Alex", "is"],
    ["Ale", "x"],
    ["", "Ada"],
    ["", "Ben"],
  ]);
});

test("a person's results run from the oldest, however the name was typed", () => {
  const entry = (name, savedAt, winners) => ({
    id: name,
    save: {
      record: { game: "hearts", players: [name, "Brent"], bots: [null, "easy"] },
      savedAt,
      winners,
      scores: [],
    },
  });
  const tallies = tallyResults([
    entry("Ada", 3, [0]),
    entry("ada", 1, [1]),
    entry("ADA", 2, [0, 1]),
  ]);
  expect(tallies).toMatchObject([
    { player: "Ada", results: [{ finish: "lost" }, { finish: "drawn" }, { finish: "won" }] },
  ]);
});

test("the cost a move weighs each reviewed match by its decisions", () => {
  const costs = [{ judged: 10, points: 5 }, null, { judged: 30, points: 3 }];
  expect(costPerMove(costs.map((cost) => ({ cost })))).toBe(0.2);
  expect(costPerMove([{ cost: null }])).toBeNull();
});
