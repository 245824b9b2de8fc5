import { describe, expect, test } from "vitest";
import { totalsOf } from "../../machines/match/match.ts";
import { replay } from "../../machines/record/replay.ts";
import { Director } from "../../src/arena/director.ts";
import { countRecord, noTraffic } from "../../src/arena/playtest/traffic.ts";
import { findings, headline } from "../../src/arena/playtest/wording.ts";
import { loadGame, loadMeasures } from "../../src/games/load.ts";
import { microstepsOf } from "../../src/statecharts/outline/microsteps.ts";
import { outlineOf } from "../../src/statecharts/outline/outline.ts";
import { planOf, runPlan } from "../support/arena.ts";

const game = await loadGame("ganderpoke");
const variants = [{}, { jokerInSquare: "blank" }, {}];
const plan = await planOf("ganderpoke", ["random"], { sets: 30, variants });
const { summary, records } = await runPlan(plan);
const usual = records.filter((_record, index) => index % 3 === 0);

const mean = (values) => values.reduce((sum, value) => sum + Number(value), 0) / values.length;
const rowOf = (key, comparison = summary.comparisons[0]) =>
  comparison.rows.find((row) => row.key === key);

function stepsOf(record, of = game) {
  const steps = [];
  replay(of, record, (step) => steps.push(step));
  return steps;
}

describe("a playtest", () => {
  test("deals the same cards under each set of rules", () => {
    expect(records[1].deals[0].hands).toEqual(records[0].deals[0].hands);
    expect(records.slice(0, 2).map(({ rules }) => rules.jokerInSquare)).toEqual(["wild", "blank"]);
  });

  test("gives figures that can be counted from its records", () => {
    const games = usual.map((record) => stepsOf(record));
    const totals = games.map((steps) => totalsOf(steps.at(-1).after.context));
    const decisions = games.flat().filter(({ before }) => before.hasTag("awaitingMove"));
    const expected = {
      winsOfSeat0: mean(totals.map(([a, b]) => a > b)),
      winsOfSeat1: mean(totals.map(([a, b]) => a < b)),
      draws: mean(totals.map(([a, b]) => a === b)),
      margin: mean(totals.map(([a, b]) => Math.abs(a - b))),
      moves: decisions.length / 30,
      choices: mean(decisions.map(({ before }) => game.legalMoves(before).length)),
    };
    for (const [key, value] of Object.entries(expected)) {
      expect(rowOf(key).values[0].mean, key).toBeCloseTo(value);
    }
  });

  test("finds what a rule changes, and nothing where the rules are the same", () => {
    expect(rowOf("table.squareValue").differences[0]).toMatchObject({ decided: true });
    for (const { differences } of summary.comparisons[0].rows) {
      expect(differences[1]).toMatchObject({ mean: 0, decided: false });
    }
    expect(headline(summary)).toMatch(/^The rules change [23] of 17 measures$/);
    expect(findings(summary)[1]).toBe("Usual rules — every difference could be luck.");
  });

  test("splits the deals by who was dealt the Joker", () => {
    const first = summary.comparisons.find(({ group }) => group === "First seat");
    const held = usual.filter(({ deals }) => deals[0].hands[0].includes("JK"));
    expect(first.sets).toBe(held.length);
    expect(rowOf("moves", first).values[0].mean).toBe(
      mean(held.map(({ deals }) => deals[0].moves.split(" ").length)),
    );
  });

  test("counts every transition, as its records do", () => {
    const [{ taken, examples }] = summary.variants;
    expect(Object.keys(taken)).toEqual(outlineOf(game.machine).transitions.map(({ id }) => id));
    expect(taken["playerTurn.fillGap PLACE [isValidCard]"]).toBeCloseTo(
      15 * rowOf("moves").values[0].mean,
    );
    const traffic = noTraffic();
    for (const record of usual) countRecord(traffic, game, record);
    expect(Object.fromEntries(Object.entries(taken).filter(([, count]) => count))).toEqual(
      traffic.taken,
    );
    expect(examples).toEqual(traffic.examples);
  });

  test("keeps, for each transition taken, a moment at which it was", () => {
    for (const [id, { record, step, move }] of Object.entries(summary.variants[1].examples)) {
      const { before, event, after } = stepsOf(record)[step];
      expect(microstepsOf(before, event).flatMap(({ transitions }) => transitions)).toContain(id);
      expect(after.context.moves).toHaveLength(move);
    }
  });

  test("is the same with any number of workers", async () => {
    const workers = await Promise.all([1, 2, 3].map(() => Director.of(plan)));
    const shared = (await runPlan(plan, false, workers)).summary;
    expect([shared.variants, shared.comparisons]).toEqual([summary.variants, summary.comparisons]);
  });
});

test("Ganderpoke's standing at the last card is the round's score", async () => {
  const { standing } = await loadMeasures("ganderpoke");
  for (const record of records) {
    const end = replay(game, record);
    expect(standing(game.view(end, "all"), end.context.rules)).toEqual(end.context.scores[0]);
  }
});

test("Hearts' lead changes can be counted from the points after each trick", async () => {
  const hearts = await loadGame("hearts");
  const run = await runPlan(
    await planOf("hearts", ["random"], { seats: 3, sets: 9, variants: [{}] }),
  );
  const changes = run.records.map((record) => {
    const steps = stepsOf(record, hearts).filter(({ after }) => after.hasTag("pause"));
    const rows = steps.slice(0, -1).map(({ after }) => hearts.view(after, "all").points);
    const leaders = [...rows, replay(hearts, record).context.scores[0]]
      .map((row) => [0, 1, 2].filter((seat) => row[seat] === Math.min(...row)))
      .filter((seats) => seats.length === 1);
    return leaders.filter(([seat], index) => index > 0 && seat !== leaders[index - 1][0]).length;
  });
  expect(mean(changes)).toBeGreaterThan(0);
  expect(rowOf("leadChanges", run.summary.comparisons[0]).values[0].mean).toBeCloseTo(
    mean(changes),
  );
});
