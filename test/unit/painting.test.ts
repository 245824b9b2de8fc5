import { expect, test } from "vitest";
import { recordOf } from "../../machines/record/record.ts";
import { replay } from "../../machines/record/replay.ts";
import { exampleOf, paintingOf } from "../../src/arena/painting/painting.ts";
import { RecordTraffic } from "../../src/arena/painting/record-traffic.ts";
import { loadGame } from "../../src/games/load.ts";
import { playedRecord } from "../support/played.ts";

const game = await loadGame("ganderpoke");
const TAKE = "playerTurn.pickFromSquare TAKE [isFaceDown]";
const TIED = "checkScore.compareHigh always [isHighTied]";

function painted(...records) {
  const traffic = new RecordTraffic();
  for (const record of records) traffic.add(game, record);
  return traffic.paintings();
}

test("an unfinished deal adds no count and no card to a painting", async () => {
  const levels = ["easy", "easy"] as const;
  const finished = await playedRecord("ganderpoke", levels);
  expect(painted(await playedRecord("ganderpoke", levels, { moves: 9 }))).toEqual(
    painted(finished),
  );
  expect(painted(await playedRecord("ganderpoke", levels, { deals: 0, moves: 9 }))).toEqual([]);

  const [painting] = painted(finished);
  const { record } = exampleOf(painting, TAKE);
  expect(recordOf(game, replay(game, record).context)).toEqual(finished);
});

test.each([
  ["ganderpoke", TIED, /CHOOSE|CONFIRM|END_TURN/],
  ["hearts", "scoreHand.countPoints always [isMoonShot]", /CHOOSE|countChosen|playOut/],
])("in %s, only what a record could take is marked as never taken", async (id, rare, byHand) => {
  const { neverTaken, chart } = paintingOf(await loadGame(id), [
    { name: "None", taken: {}, examples: {} },
  ]);
  expect(neverTaken).toContain(rare);
  expect(neverTaken.filter((each) => byHand.test(each))).toEqual([]);
  expect(neverTaken.filter((each) => chart.transitions.get(each).refusal)).toEqual([]);
});

test("a painting opens at the clearest difference, or else where it is busiest", () => {
  const variant = (taken) => ({ name: "", taken, examples: {} });
  const usual = variant({ [TAKE]: 5000, [TIED]: 2 });
  expect(paintingOf(game, [usual]).focus.slug).toBe("player-turn");
  const other = variant({ [TAKE]: 5100, [TIED]: 40 });
  expect(paintingOf(game, [usual, other]).focus.slug).toBe("check-score");
});
