import { expect, test } from "vitest";
import { game } from "../../machines/ganderpoke/game.ts";
import type { Game } from "../../machines/match/game.ts";
import { recordOf } from "../../machines/record/record.ts";
import { gander, scratchFile } from "../support/cli.ts";
import { roundAt } from "../support/ganderpoke-bots.ts";
import { playedRecord } from "../support/played.ts";

/** Ada holds four kings, and ends the only round with the Joker in her hand. */
function thrownMatch() {
  const { context } = roundAt({
    mine: "JK KC KD KH KS 7D 8H TS",
    theirs: "QC QD JC JD 5D 6H 8C TD",
    faceDown: "5C",
    rules: { rounds: 1 },
  }).playAll("e5 5C");
  return scratchFile(JSON.stringify(recordOf(game as Game, context)));
}

test("prints each decision as JSON, and goes on after a bad file", () => {
  const [bad, file] = [scratchFile("{"), thrownMatch()];
  const { status, stdout } = gander("review", bad, file, "--json");
  const [failure, review] = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect([status, failure.file, review.file]).toEqual([1, bad, file]);
  expect(review.decisions).toHaveLength(50);
  expect(review.decisions.at(-1)).toMatchObject({
    deal: 1,
    move: 50,
    seat: 0,
    played: "5C",
    best: "JK",
    mark: "blunder",
    expected: { played: { chance: 0 }, best: { chance: 1 } },
  });
  expect(review.players[0].worst[0]).toEqual({ deal: 1, move: 50 });
});

test("tells a person each player's faults, the worst first", () => {
  expect(gander("review", thrownMatch()).stdout).toMatch(
    /Ada, worst first\n {2}Round 1, move 50\. Blunder, costs [\d.]+ points and 100% chance\./,
  );
});

test("judges one deal, which must be finished", async () => {
  const record = await playedRecord("ganderpoke", ["easy", "easy"], { deals: 2, moves: 4 });
  const file = scratchFile(JSON.stringify(record));
  const { decisions } = JSON.parse(gander("review", file, "--deal", "2", "--json").stdout);
  expect(new Set(decisions.map(({ deal }) => deal))).toEqual(new Set([2]));
  const { status, stderr } = gander("review", file, "--deal", "3");
  expect([status, stderr]).toEqual([1, `${file}: Deal 3: This round is not finished\n`]);
});
