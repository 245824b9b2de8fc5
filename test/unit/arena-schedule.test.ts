import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { Director } from "../../src/arena/director.ts";
import { BotFault } from "../../src/arena/faults.ts";
import { staffing } from "../../src/arena/node/outside-bots.ts";
import { readEntrants, shardOf } from "../../src/arena/plan.ts";
import { seatingsOf } from "../../src/arena/seatings.ts";
import { dealSeed, seatSeed } from "../../src/arena/seeds.ts";
import { loadGame } from "../../src/games/load.ts";
import { planOf, runPlan } from "../support/arena.ts";

const named = (letters: string) => letters.split("").map((letter) => `${letter}=random`);

describe("entries", () => {
  test("are split at the first equals sign, but never inside a command", () => {
    expect(readEntrants(["a=cmd:X=1 bot", "cmd:X=1 bot", "easy", "easy"])).toEqual([
      { name: "a", spec: "cmd:X=1 bot", copies: 1 },
      { name: "cmd:X=1 bot", spec: "cmd:X=1 bot", copies: 1 },
      { name: "easy", spec: "easy", copies: 2 },
    ]);
  });

  test.each([
    [["a=easy", "a=medium"], {}, 'Two different bots are named "a"'],
    [["a="], {}, "does not say which bot"],
    [["cmd: "], {}, "does not say which bot"],
    [["easy"], { seats: 7 }, "takes 3 to 6 players"],
    [["easy"], { rules: { mon: "add" } }, 'There is no rule "mon"'],
    [named("abcdefghijklmn"), {}, "over 20000 ways"],
  ])("%j with %j is refused", async (entries, changes, message) => {
    await expect(planOf("hearts", entries, changes)).rejects.toThrow(message);
  });
});

describe("seatings", () => {
  test.each([
    ["ab", 2, 2, [1, 1]],
    ["a", 4, 1, [1]],
    ["abc", 2, 6, [2, 2, 2]],
    ["ab", 4, 6, [3, 3]],
    ["aabb", 4, 6, [3, 3]],
    ["abbb", 4, 4, [1, 3]],
    ["abc", 4, 36, [12, 12, 12]],
    ["abcd", 4, 24, [6, 6, 6, 6]],
    ["abcde", 4, 120, [24, 24, 24, 24, 24]],
  ])("%s in %i seats sit %i ways, each seat shared alike", (letters, seats, count, shares) => {
    const seatings = seatingsOf({ bots: readEntrants(named(letters)), seats });
    expect(new Set(seatings.map(String)).size).toBe(count);
    expect(seatings).toHaveLength(count);
    for (let seat = 0; seat < seats; seat++) {
      const held = shares.map((_share, bot) => seatings.filter((way) => way[seat] === bot).length);
      expect(held).toEqual(shares);
    }
  });
});

test.each([
  [4, ["left", "right", "across", "hold", "left", "right"]],
  [3, ["left", "right", "hold", "left", "right", "hold"]],
])("at %i seats each deal keeps its cards and its pass in every seating", async (seats, passes) => {
  const entries = named("abbb".slice(0, seats));
  const { sets } = await runPlan(await planOf("hearts", entries, { seats, sets: 6 }));
  for (const [index, { games }] of sets.entries()) {
    expect(games.map(({ record }) => record.players.indexOf("a"))).toEqual([...entries.keys()]);
    for (const { record } of games) {
      expect(record.deals).toMatchObject([{ hands: games[0].record.deals[0].hands }]);
      expect(record.rules.passing).toEqual([passes[index]]);
    }
  }
  expect(new Set(sets.map(({ games }) => games[0].record.deals[0].hands[0])).size).toBe(6);
});

test("a match is dealt the same cards in every seating, and is played to its end", async () => {
  const changes = { unit: "matches", sets: 1, rules: { target: 40 } };
  const {
    sets: [{ games }],
  } = await runPlan(await planOf("hearts", named("abbb"), changes));
  const opening = ({ record }) => record.deals.slice(0, 2).map(({ hands }) => hands);
  for (const game of games) {
    expect(opening(game)).toEqual(opening(games[0]));
    expect(Math.max(...game.totals)).toBeGreaterThanOrEqual(40);
  }
});

test("one seed gives the same games in the same order, however workers lag", async () => {
  const plan = await planOf("ganderpoke", ["easy", "random"], { sets: 12 });
  const lagging = await Promise.all(
    [60, 0, 10].map(async (ms) => {
      const director = await Director.of(plan);
      return { play: (batch) => sleep(ms).then(() => director.play(batch)) };
    }),
  );
  const { records } = await runPlan(plan);
  expect((await runPlan(plan, true, lagging)).records).toEqual(records);
  expect((await runPlan({ ...plan, seed: "other" })).records[0]).not.toEqual(records[0]);
});

test.each([
  [
    "over the run",
    ({ tricks, turn }) => [5, 9].includes(tricks.length) || (tricks.length === 12 && turn === 0),
  ],
  ["within one set", ({ pack }) => pack[0] % 16 === 7],
])(
  "a bot that passes the fault limit %s goes out at one move, with any workers",
  async (_how, fails) => {
    const plan = await planOf("hearts", ["cmd:stand-in", "random", "random"], {
      seats: 3,
      sets: 24,
    });
    const game = await loadGame("hearts");

    async function worker(lagMs: number) {
      const seen = new Set();
      const playerAt = (seating) => (snapshot) => {
        const position = `${seating} ${snapshot.context.pack.join()} ${snapshot.context.moves.length}`;
        if (seen.has(position)) throw new Error("A process met a deal twice");
        seen.add(position);
        if (fails(snapshot.context)) throw new BotFault("crash", "It fell over");
        return { move: game.legalMoves(snapshot)[0], choices: 1, ms: 0 };
      };
      const outsiders = { playerAt, leave: () => 0, restart: () => seen.clear() };
      const director = await Director.of(plan, outsiders);
      return { play: (batch) => sleep(lagMs).then(() => director.play(batch)) };
    }

    const alone = await runPlan(plan, true, [await worker(0)]);
    const together = await runPlan(plan, true, await Promise.all([80, 0, 10].map(worker)));
    expect(alone.summary.bots[0].disqualified).toBe(true);
    expect(alone.summary.bots[0].moves).toBeGreaterThan(60);
    expect(alone.sets.at(-1).result.bots[0].moves).toBe(0);
    expect(together.records).toEqual(alone.records);
    expect(together.summary.bots[0]).toEqual(alone.summary.bots[0]);
  },
);

test("in a gauntlet each candidate meets the same field, in every seat", async () => {
  const bots = readEntrants(["a=random", "random", "c=easy"], ["random"]);
  const { sets, summary } = await runPlan(await planOf("hearts", [], { bots, sets: 1 }));
  const tables = sets[0].games.map(({ record }) => record.players);
  expect(tables).toEqual(
    ["a", "random", "c"].flatMap((name) =>
      [0, 1, 2, 3].map((seat) => Array(4).fill("random (field)").with(seat, name)),
    ),
  );
  expect(summary.pairs).toHaveLength(3);
  expect(
    summary.pairs.find(({ first, second }) => first !== "c" && second !== "c").score.mean,
  ).toBe(0);
  expect(summary.bots[3].rank).toBe(4);
});

test.each([
  [4, 2, { jobs: 1, keepsProcesses: true, firstBatch: 1 }],
  [100, 2, { jobs: 2, keepsProcesses: true, firstBatch: 1 }],
  [100, 16, { jobs: 16, keepsProcesses: false, firstBatch: 128 }],
])("%i deals of three bots on %i cores start each process once", async (sets, cores, expected) => {
  const plan = await planOf("hearts", ["cmd:bot", "easy", "random"]);
  expect(staffing(plan, sets, cores)).toEqual(expected);
});

test("shards meet without gap or overlap", async () => {
  const plan = await planOf("hearts", ["easy"], { sets: 10 });
  expect([1, 2, 3].map((index) => shardOf(plan, index, 3))).toEqual([
    { start: 0, end: 3 },
    { start: 3, end: 6 },
    { start: 6, end: 10 },
  ]);
});

test("no two generators share a word of their seeds", () => {
  const seeds = [
    dealSeed("1", 11),
    dealSeed("11", 1),
    dealSeed("1", 1),
    seatSeed("1", 1, 0, 0),
    seatSeed("1", 1, 0, 1),
    seatSeed("1", 1, 1, 0),
  ];
  expect(new Set(seeds.flat()).size).toBe(4 * seeds.length);
});
