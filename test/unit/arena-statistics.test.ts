import { describe, expect, test } from "vitest";
import { cardNamed } from "../../machines/cards/card.ts";
import { randomFrom, pickOne } from "../../machines/cards/random.ts";
import { replay } from "../../machines/record/replay.ts";
import { reachAtAnyTime } from "../../src/arena/confidence.ts";
import { Ratios } from "../../src/arena/ratios.ts";
import { blankSetResult } from "../../src/arena/results.ts";
import { dealSeed } from "../../src/arena/seeds.ts";
import { Tally } from "../../src/arena/tally.ts";
import { pairWords } from "../../src/arena/wording.ts";
import { loadGame } from "../../src/games/load.ts";
import { planOf, runPlan } from "../support/arena.ts";

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** A set in which each bot's score is luck alone, but for the first bot's `edge`. */
function luckySet({ plan, measures }, set, random, edge = 0) {
  const result = { ...blankSetResult(plan, measures, set), deals: 1 };
  for (const [index, bot] of result.bots.entries()) {
    const luck = [0, 1].map(() => pickOne([0, 0, 0, 9, 14, 18, 28, 42], random));
    Object.assign(bot, { games: 2, deals: 2, points: luck[0] + luck[1] + (index ? 0 : edge) });
  }
  return result;
}

describe("ratios", () => {
  test("agree with Student's published sleep data", () => {
    const first = [7, -16, -2, -12, -1, 34, 37, 8, 0, 20];
    const second = [19, 8, 11, 1, -1, 44, 55, 16, 46, 34];
    const ratios = new Ratios(2);
    first.forEach((tenths, index) =>
      ratios.add([
        [tenths, 10],
        [second[index], 10],
      ]),
    );
    const { mean, ci95 } = ratios.difference(0, 1);
    expect(mean - ci95).toBeCloseTo(-2.4598858, 5);
    expect(mean + ci95).toBeCloseTo(-0.7001142, 5);
  });

  test("give no interval for one set", () => {
    const ratios = new Ratios(1);
    ratios.add([[6, 4]]);
    expect(ratios.estimate(0)).toEqual({ mean: 1.5, ci95: null });
  });

  test("cover 95% when long matches score less a deal than short ones", () => {
    const random = randomFrom(dealSeed("ratios", 0));
    const matches = [
      [40, 4],
      [50, 7],
      [45, 10],
      [65, 19],
    ];
    const covered = Array.from({ length: 2000 }, () => {
      const ratios = new Ratios(1);
      for (let set = 0; set < 60; set++) ratios.add([pickOne(matches, random)]);
      const { mean, ci95 } = ratios.estimate(0);
      return Number(Math.abs(mean - 200 / 40) <= ci95);
    });
    expect(mean(covered)).toBeGreaterThan(0.93);
    expect(mean(covered)).toBeLessThan(0.965);
  });
});

test("intervals cover about 95% when equal bots meet", async () => {
  const [runs, size] = [200, 8];
  const plan = await planOf("ganderpoke", ["a=random", "b=random"], { sets: runs * size });
  const { sets, summary: whole } = await runPlan(plan, false);
  const truth = mean(whole.bots.map((bot) => bot.meanScore));
  const summaries = [];
  for (let run = 0; run < runs; run++) {
    const tally = await Tally.of(plan);
    for (const { result } of sets.slice(run * size, (run + 1) * size)) tally.add(result);
    summaries.push(tally.summary());
  }
  const share = (holds) => mean(summaries.map((summary) => Number(holds(summary))));
  // Three standard errors either side of 95%.
  for (const covered of [
    share(({ bots: [a] }) => Math.abs(a.meanScore - truth) <= a.ci95),
    share(({ bots: [a] }) => Math.abs(a.wins.mean - 0.5) <= a.wins.ci95),
    share(({ pairs }) => !pairs[0].decided),
  ]) {
    expect(covered).toBeGreaterThan(0.904);
    expect(covered).toBeLessThan(0.996);
  }
}, 180_000);

test("among five equal bots, a run declares a winner of some pair one time in twenty", async () => {
  const plan = await planOf(
    "ganderpoke",
    ["a", "b", "c", "d", "e"].map((name) => `${name}=random`),
  );
  const random = randomFrom(dealSeed("equal", 0));
  let wrong = 0;
  for (let run = 0; run < 600; run++) {
    const tally = await Tally.of(plan);
    for (let set = 0; set < 12; set++) tally.add(luckySet(tally, set, random));
    wrong += Number(tally.summary().pairs.some(({ decided }) => decided));
  }
  expect(wrong / 600).toBeLessThan(0.06);
  expect(wrong).toBeGreaterThan(0);
});

describe("playing until it is decided", () => {
  async function runs(count, names, most, edge) {
    const plan = await planOf(
      "ganderpoke",
      names.map((name) => `${name}=random`),
      { sets: most, untilDecided: true },
    );
    const random = randomFrom(dealSeed("any time", edge));
    const summaries = [];
    while (summaries.length < count) {
      const tally = await Tally.of(plan);
      while (tally.sets < most && !tally.isSettled)
        tally.add(luckySet(tally, tally.sets, random, edge));
      summaries.push(tally.summary());
    }
    return summaries;
  }

  test("gives equal bots a false verdict at most one time in twenty, looking after every set", async () => {
    const summaries = await runs(300, ["a", "b"], 400, 0);
    expect(mean(summaries.map(({ pairs }) => Number(pairs[0].decided)))).toBeLessThan(0.05);
  });

  test("stops early for a real lead, and names the right bot", async () => {
    for (const { setsPlayed, pairs } of await runs(20, ["a", "b", "c"], 5000, 10)) {
      expect(setsPlayed).toBeLessThan(500);
      expect(pairs.slice(0, 2)).toMatchObject([0, 1].map(() => ({ first: "a", decided: true })));
    }
  });

  test("uses the t at which the mixture's likelihood ratio reaches twenty", () => {
    for (const sets of [10, 100, 10_000]) {
      const squared = reachAtAnyTime(0.05)(sets) ** 2;
      const explained = (sets * squared) / (sets - 1 + squared) / (sets + 10);
      expect(Math.sqrt(10 / (sets + 10)) * (1 - explained) ** (-sets / 2)).toBeCloseTo(20);
    }
  });
});

test("an undecided lead says how many more sets would decide it", async () => {
  const tally = await Tally.of(await planOf("ganderpoke", ["a=random", "b=random"]));
  // Leads of 11 and -9 in turn: a mean of 1 and a spread of 10 need (1.96 × 10)² sets.
  for (let set = 0; set < 100; set++) {
    const result = blankSetResult(tally.plan, tally.measures, set);
    result.bots.forEach((bot, index) =>
      Object.assign(bot, { games: 1, deals: 1, points: index ? 9 : 20 * (set % 2) }),
    );
    tally.add(result);
  }
  const summary = tally.summary();
  expect(pairWords(summary.pairs[0], summary)).toMatch(
    /about (29|30|31)0 more deals would decide it/,
  );
});

test("a bot's worst deals are those where it fell furthest short of the same cards", async () => {
  const { sets, summary } = await runPlan(
    await planOf("ganderpoke", ["a=random", "b=random"], { sets: 12 }),
  );
  const shortfalls = sets.map(({ games: [ab, ba] }) =>
    Math.max(ba.totals[0] - ab.totals[0], ab.totals[1] - ba.totals[1]),
  );
  const { worst } = summary.bots[0];
  expect(worst.map(({ score, othersScore }) => othersScore - score)).toEqual(
    shortfalls.toSorted((a, b) => b - a).slice(0, 3),
  );
  for (const { set, leg, seat, record } of worst) {
    expect(record).toEqual(sets[set].games[leg].record);
    expect(record.players[seat]).toBe("a");
  }
});

test("a ranking is called decided only when it is", async () => {
  const plan = await planOf("ganderpoke", ["a=random", "b=random", "medium"], { sets: 15 });
  const { summary } = await runPlan(plan);
  const [clear, , close] = summary.pairs.map((pair) => pairWords(pair, summary));
  expect(clear).toMatch(/^medium beats [ab] by \d+\.\d\d ± /);
  expect(close).toMatch(/^[ab] against [ab] is undecided/);
  expect((await runPlan({ ...plan, sets: 2 })).summary.pairs.some((pair) => pair.decided)).toBe(
    false,
  );
});

/** For each seat that the bot held in each deal: its last snapshot, and the seat. */
async function dealsPlayedBy(name, { summary, records }) {
  const game = await loadGame(summary.game);
  return records.flatMap((record) =>
    record.deals.flatMap((_deal, index) => {
      const { context } = replay(game, { ...record, deals: record.deals.slice(0, index + 1) });
      return record.players.flatMap((player, seat) => (player === name ? [{ context, seat }] : []));
    }),
  );
}

test("Ganderpoke's figures can be counted from the records of its matches", async () => {
  const plan = await planOf("ganderpoke", ["a=random", "b=random"], { sets: 12, unit: "matches" });
  const run = await runPlan(plan);
  const deals = await dealsPlayedBy("a", run);
  const counted = (of) => mean(deals.map((deal) => Number(of(deal.context, deal.seat))));
  const {
    bots: [a],
    table,
  } = run.summary;
  const turnsThat = (take) => (context, seat) =>
    context.turns.filter((turn) => turn.seat === seat && turn.take === take).length;

  expect(a).toMatchObject({ games: 24, deals: 72 });
  expect(a.meanScore).toBeCloseTo(counted(({ scores }, seat) => scores.at(-1)[seat]));
  expect(a.wins.mean).toBeCloseTo(
    3 * counted(({ winners }, seat) => (winners.includes(seat) ? 1 / winners.length : 0)),
  );
  expect(a.measures.highs.mean).toBe(counted((c, seat) => c.showdown.highWinners.includes(seat)));
  expect(a.measures.lows.mean).toBe(counted((c, seat) => c.showdown.lowWinners.includes(seat)));
  expect(a.measures.jokerTakes.mean).toBe(counted(turnsThat("joker")));
  expect(a.measures.jokerSwaps.mean).toBe(counted(turnsThat("faceUp")));
  expect(a.measures.caughtWithJoker.mean).toBe(
    counted(({ hands }, seat) => hands[seat].includes(cardNamed("JK"))),
  );
  expect(table.squareValue.mean).toBe(counted(({ squareValue }) => squareValue));
  expect(table.firstSeatAdvantage.mean).toBe(
    counted(({ scores, turns }) => scores.at(-1)[turns[0].seat] - scores.at(-1)[turns[1].seat]),
  );
});

test("Hearts' figures can be counted from the scores, the remainder included", async () => {
  const plan = await planOf("hearts", ["a=random", "b=random", "c=random"], { seats: 3, sets: 25 });
  const run = await runPlan(plan);
  const deals = await dealsPlayedBy("a", run);
  const counted = (of) =>
    mean(deals.map(({ context, seat }) => Number(of(context.scores[0], seat))));
  const { bots, table } = run.summary;

  expect(table.moons.mean).toBeGreaterThan(0);
  expect(bots[0].meanScore).toBe(counted((scores, seat) => scores[seat]));
  expect(bots[0].measures.moons.mean).toBe(counted((scores, seat) => scores[seat] === -26));
  expect(bots[0].measures.moonsConceded.mean).toBe(
    counted((scores, seat) => scores.includes(-26) && scores[seat] === 0),
  );
  // Thirteen each is the one split that does not tell who took the queen.
  const queens = bots[0].measures.queens.mean;
  expect(queens).toBeGreaterThanOrEqual(counted((scores, seat) => Math.abs(scores[seat]) > 13));
  expect(queens).toBeLessThanOrEqual(counted((scores, seat) => Math.abs(scores[seat]) >= 13));
  expect(mean(bots.map((bot) => bot.wins.mean))).toBeCloseTo(1 / 3);
  expect(bots.find((bot) => bot.rank === 1).meanScore).toBe(
    Math.min(...bots.map((bot) => bot.meanScore)),
  );
});
