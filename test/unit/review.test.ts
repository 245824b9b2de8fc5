import { expect, test } from "vitest";
import { itemsOf } from "../../machines/cards/notation.ts";
import { game as ganderpoke } from "../../machines/ganderpoke/game.ts";
import { game as hearts } from "../../machines/hearts/game.ts";
import type { Game } from "../../machines/match/game.ts";
import { recordOf } from "../../machines/record/record.ts";
import { adviceFor, appraisalOf } from "../../src/bots/advice.ts";
import type { Scale } from "../../src/bots/bot.ts";
import { requestFor } from "../../src/bots/request.ts";
import { loadGame } from "../../src/games/load.ts";
import { finishedDeals } from "../../src/review/decisions.ts";
import { reviewOf } from "../../src/review/review.ts";
import { summaryOf } from "../../src/review/summary.ts";
import { isFault, resultOf, verdictOn, worstFirst } from "../../src/review/verdict.ts";
import { moveWords, pointsWords } from "../../src/review/wording.ts";
import { Round, roundAt } from "../support/ganderpoke-bots.ts";
import { HOLD, Match, MIXED } from "../support/hearts.ts";
import { playedRecord } from "../support/played.ts";

const LEAD: Scale = { measure: "lead", mistake: 6 };
const PENALTY: Scale = { measure: "penalty", mistake: 2 };

test.each([
  ["ganderpoke", 2, /^Take [a-e][1-5]$/],
  ["hearts", 4, /^Pass \w+[♣♦♥♠], \w+[♣♦♥♠] and \w+[♣♦♥♠]$/],
] as const)(
  "a review of %s covers the choices of the finished deals, and no more",
  async (id, seats, firstWords) => {
    const game = await loadGame(id);
    const record = await playedRecord(id, Array(seats).fill("random"), { deals: 2, moves: 15 });
    const deals = finishedDeals(game, record);

    expect(record.deals).toHaveLength(3);
    expect(deals.map(({ end }) => end.context.scores.length)).toEqual([1, 2]);
    deals.forEach(({ decisions }, index) => {
      const moves = itemsOf(record.deals[index]!.moves);
      expect(decisions.length).toBeGreaterThan(moves.length / 3);
      for (const { before, deal, move, seat, played } of decisions) {
        expect([deal, move, seat]).toEqual([
          index + 1,
          before.context.moves.length + 1,
          before.context.turn,
        ]);
        expect(played).toEqual(moves.slice(move - 1, move - 1 + played.length));
        expect(game.legalMoves(before).length).toBeGreaterThan(1);
      }
    });
    const [{ before, played }] = deals[0]!.decisions;
    expect(moveWords(game, before, played)).toMatch(firstWords);
  },
);

test("a pass is one decision of three cards, made from the whole hand", async () => {
  const { decisions } = finishedDeals(
    hearts as Game,
    await playedRecord("hearts", Array(4).fill("easy")),
  )[0]!;
  const passes = decisions.filter(({ before }) => before.hasTag("simultaneous"));
  expect(passes.map(({ seat, move, played }) => [seat, move, played.length])).toEqual([
    [0, 1, 3],
    [1, 4, 3],
    [2, 7, 3],
    [3, 10, 3],
  ]);

  const request = requestFor(hearts as Game, passes[1]!.before);
  expect(request.view.hand).toHaveLength(13);
  const reordered = (await adviceFor(request)).moves.toReversed();
  const verdict = verdictOn(reordered, (await appraisalOf(request, reordered))!, PENALTY);
  expect(verdict).toMatchObject({ grade: "same", cost: { points: 0, chance: 0 } });
});

test("the cards that Finish the hand plays are nobody's decisions", () => {
  const match = new Match(4, HOLD, 1);
  while (!match.snapshot.can({ type: "FINISH_HAND" })) {
    match.playAll(match.legal.find((card) => /H|QS/.test(card)) ?? match.legal.at(-1)!);
    if (match.snapshot.hasTag("dealOver")) throw new Error("This hand cannot be finished early");
  }
  const byHand = match.state.context.moves.length;
  expect(match.legal.length).toBeGreaterThan(1);
  match.send({ type: "FINISH_HAND" });
  const [{ decisions }] = finishedDeals(
    hearts as Game,
    recordOf(hearts as Game, match.state.context),
  );
  expect(decisions.at(-1)!.move).toBeLessThanOrEqual(byHand);
  expect(decisions.at(-1)!.move).toBeGreaterThan(byHand - 8);
});

/** The verdict on a move that costs these points, and takes the chance from one value to another. */
function verdictFor(points, [from, to], noise = { points: 0, chance: 0 }) {
  const advice = { moves: ["a1"], reasons: [], explanation: "" };
  const [advised, played] = [
    { points, chance: from },
    { points: 0, chance: to },
  ];
  return verdictOn(["b1"], { advice, advised, played, noise }, LEAD);
}

test.each([
  [-4, [0.5, 0.5], 0, "close"],
  [2.9, [0.54, 0.5], 0, "close"],
  [3, [0.5, 0.5], 0.9, "inaccuracy"],
  [3, [0.5, 0.5], 1, "unclear"],
  [6, [0.5, 0.5], 1, "mistake"],
  [30, [0.5, 0.5], 11, "unclear"],
  [12, [0.999, 1], 1, "blunder"],
  [12, [0, 0.001], 1, "blunder"],
  [12, [0.5, 0.52], 1, "forMatch"],
  [-9, [0.56, 0.5], 1, "inaccuracy"],
  [3, [0.62, 0.5], 0, "mistake"],
  [0, [0.75, 0.5], 0, "blunder"],
  [0, [0.08, 0], 0, "blunder"],
])(
  "a cost of %d points, with chances %j and noise %d, is graded %s",
  (points, chances, noise, grade) => {
    expect(
      verdictFor(points, chances as [number, number], { points: noise, chance: 0 }),
    ).toMatchObject({
      grade,
      cost: { points: Math.max(0, points) },
    });
  },
);

test("throwing the match is worse than any loss of points", () => {
  const verdicts = [verdictFor(4, [1, 1]), verdictFor(90, [1, 0.99]), verdictFor(1, [1, 0])];
  expect(verdicts.toSorted(worstFirst)).toEqual(verdicts.toReversed());
});

test("keeping the Joker in a lost round costs no points, but throws a won match", async () => {
  const lost = roundAt({
    mine: "JK 9C 9D TH JS QH KC AD",
    theirs: "5C 6D 7H 8S TC TD TS QC",
    faceDown: "KS",
    rules: { rounds: 1 },
  }).playAll("e5");
  const request = { ...lost.request, view: { ...lost.request.view, totals: [300, 0] } };
  const verdict = verdictOn(["KS"], (await appraisalOf(request, ["KS"]))!, LEAD);
  expect(verdict).toMatchObject({
    grade: "blunder",
    cost: { chance: 1 },
    advice: { moves: ["JK"] },
  });
});

test("a summary adds up a seat's faults, the worst first", async () => {
  const round = roundAt({
    mine: "JK KC KD KH KS 7D 8H TS",
    theirs: "QC QD JC JD 5D 6H 8C TD",
    faceDown: "5C",
    rules: { rounds: 1 },
  }).playAll("e5 5C");
  const reviewed = await reviewOf(ganderpoke as Game, recordOf(ganderpoke as Game, round.context));
  const { judged, faults, cost } = summaryOf(reviewed, 0);
  expect(judged).toBe(26);
  expect(faults[0]).toMatchObject({ deal: 1, move: 50, played: ["5C"] });
  expect(cost.points).toBeCloseTo(
    faults.reduce((sum, { verdict }) => sum + verdict.cost.points, 0),
  );
});

/** The verdict on a card at a table whose match stands at these totals. */
async function heartsVerdict(hands, moves, totals, card) {
  const request = requestFor(hearts as Game, new Match(hands, HOLD).playAll(moves).snapshot);
  const late = { ...request, view: { ...request.view, totals } };
  return verdictOn([card], (await appraisalOf(late, [card]))!, PENALTY);
}

test.each([
  ["in the first hand", [0, 0, 0, 0]],
  ["far behind", [95, 0, 10, 20]],
  ["far ahead", [-60, 95, 90, 85]],
])("taking one's own queen %s is a blunder, with its cost in points", async (_name, totals) => {
  const { grade, cost, played } = await heartsVerdict(MIXED, "2C 7C 4C 5C 9S TS JS", totals, "QS");
  expect(grade).toBe("blunder");
  expect(cost.points).toBeGreaterThan(4);
  expect(-played.points).toBeGreaterThan(10);
  expect(-played.points).toBeLessThan(26);
});

test("ending the match with someone else ahead is a fault, though it saves points", async () => {
  const hands = [
    "C:2 D:23456 H:2345 S:23Q",
    "C:3456A D:789 H:6A S:456",
    "C:789T D:TA H:89K S:789A",
    "C:JQK D:JQK H:7TJQ S:TJK",
  ];
  const verdict = await heartsVerdict(hands, "2C AC TC KC 3C 9C JC", [45, 30, 60, 90], "QS");
  expect(verdict.cost.points).toBe(0);
  expect(isFault(verdict.grade)).toBe(true);
});

test("under an edited chart a hint is legal, and a move that the expert cannot weigh is unjudged", async () => {
  const requests = [
    Round.shuffled(1).request,
    Round.shuffled(1).playAll("a1").request,
    requestFor(hearts as Game, new Match(MIXED, HOLD).playAll("2C").snapshot),
  ];
  for (const request of requests) {
    const [usual] = (await adviceFor(request)).moves;
    const fewer = request.legal.filter((move) => move !== usual);
    for (const legal of [fewer, [...request.legal, "peek"], ["peek"]])
      expect(legal).toContain((await adviceFor({ ...request, legal })).moves[0]);
    expect(
      await appraisalOf({ ...request, legal: [...request.legal, "peek"] }, ["peek"]),
    ).toBeNull();
  }
  const offSuit = { ...requests[2]!, legal: requests[2]!.view.hand };
  expect(await appraisalOf(offSuit, ["AD"])).toBeNull();
});

test("results are shown as the score sheet shows them", () => {
  expect(pointsWords(resultOf([11, 22], 0, LEAD), LEAD, 0)).toBe("−11");
  expect(pointsWords(resultOf([11, 22], 1, LEAD), LEAD, 0)).toBe("+11");
  expect(pointsWords(resultOf([0, 13, 9, 4], 1, PENALTY), PENALTY, 0)).toBe("13");
  expect(pointsWords(resultOf([-26, 0, 0, 0], 0, PENALTY), PENALTY, 0)).toBe("−26");
  expect(pointsWords(0.01, PENALTY)).toBe("0.0");
});
