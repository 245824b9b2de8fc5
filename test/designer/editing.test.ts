import type { Page } from "@playwright/test";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { game as ganderpoke } from "../../machines/ganderpoke/game.ts";
import { game as hearts } from "../../machines/hearts/game.ts";
import { recordOf } from "../../machines/record/record.ts";
import { expectPage, withBrowser } from "../support/browser.ts";
import { scratchFile } from "../support/cli.ts";
import { HOLD, Match, MIXED } from "../support/hearts.ts";
import { chart, inspectRecord, tab } from "../support/inspector-page.ts";
import { guardsOnMoves, recordWith } from "../support/records.ts";
import { SourceCopy } from "../support/source-copy.ts";
import { button, cell, hand, openRecord, savedRecords, spoken } from "../support/table-page.ts";

const newPage = withBrowser();
const expectSoon = expectPage.configure({ timeout: 60_000 });

let copy: SourceCopy;
let baseURL: string;
beforeAll(async () => {
  copy = new SourceCopy();
  baseURL = await copy.start();
  return () => copy.remove();
});

async function openPage() {
  const page = await newPage({ baseURL });
  page.setDefaultTimeout(60_000);
  return page;
}

const edit = (path: string, from: string, to: string) =>
  onTestFinished(copy.edit(`machines/${path}.ts`, from, to));

test("editing a machine redraws its chart, and keeps the game as far as its moves replay", async () => {
  const page = await openPage();
  // The fifth move swaps a face-up card for the Joker.
  const moves = "e5 6S a1 6C a1 JK";
  await inspectRecord(page, recordWith(moves));
  await tab(page, "Check score").click();

  edit("ganderpoke/check-score", "states: {", 'states: { recount: { always: "addScores" },');
  await expectSoon(chart(page)).toContainText("Recount");
  await expectPage(cell(page, "a1")).toHaveAccessibleName(/Joker/);

  edit("ganderpoke/player-turn", 'guard: "canSwapForJoker"', 'guard: "isFaceDown"');
  await expectSoon(page.getByRole("alert")).toContainText("Deal 1, move 5");
  await expectPage(cell(page, "a1")).toHaveAccessibleName(/6 of clubs/);
  await button(page, "Show my cards").click();
  await cell(page, "b1").click();
  const saves = await savedRecords(page);
  expect(saves.map(({ deals }) => deals[0].moves)).toEqual([moves, "e5 6S a1 6C b1"]);

  edit("ganderpoke/check-score", '"isAllFaceUp"', '"isAllFaceUpp"');
  // The inspector says the same beside the table.
  await expectSoon(page.getByRole("alert").first()).toContainText(
    'The guard "isAllFaceUpp" is not',
  );
});

const heartsAt = (moves: string, rules: object = HOLD, hands = MIXED) =>
  recordOf(hearts, new Match(hands, rules).playAll(moves).snapshot.context);

const NO_CLUBS_AT_SEAT_1 = [
  "C:2345678 S:234567",
  "H:23456789TJQK D:2",
  "C:9TJQKA S:89TJQKA",
  "H:A D:3456789TJQKA",
];
const ARENA = "--bot medium --bot random --deals 2 --seed edits --jobs 1 --json".split(" ");
const NEVER = "() => false";

/** A guard, its file, what replaces it, a position, and a move there that the edit allows or forbids. */
// oxfmt-ignore
const EDITS = [
  ["isFaceDown", "ganderpoke/player-turn", "() => true", recordWith("a1 6S"), "allows", "a1"],
  ["canTakeJoker", "ganderpoke/player-turn", NEVER, recordWith("e5 JK"), "forbids", "e5"],
  ["canSwapForJoker", "ganderpoke/player-turn", '"isFaceDown"', recordWith("e5 6S a1 6C"), "forbids", "a1"],
  ["isValidCard", ["ganderpoke/player-turn", "ganderpoke/joker-branch"], '"isInHand"', recordWith("e5 6S a1 6C a1"), "allows", "KH"],
  ["isNotInHand", "hearts/pass", '({ event }) => event.card === "QS"', heartsAt("", {}), "forbids", "QS"],
  ["isNotLowestClub", "hearts/trick", '({ event }) => event.card[1] !== "C"', heartsAt(""), "allows", "AC"],
  ["failsToFollowSuit", "hearts/trick", NEVER, heartsAt("2C"), "allows", "3D"],
  ["isPenaltyOnFirstTrick", "hearts/trick", NEVER, heartsAt("2C", HOLD, NO_CLUBS_AT_SEAT_1), "allows", "KH"],
  ["leadsPenaltyTooSoon", "hearts/trick", NEVER, heartsAt("2C 3C 4C 5C"), "allows", "KH"],
] as const;

test("the edits are of every guard that decides whether a move is legal", () => {
  const chooseOnlyWhatFollows = ["isFaceUpJoker", "isInHand", "completesPass", "completesTrick"];
  expect(new Set([...EDITS.map(([guard]) => guard), ...chooseOnlyWhatFollows])).toEqual(
    new Set([...guardsOnMoves(ganderpoke), ...guardsOnMoves(hearts)]),
  );
});

const control = (page: Page, move: string) =>
  /^[a-e]/.test(move) ? cell(page, move) : hand(page).getByRole("button", { name: spoken(move) });

test.each(EDITS)("the page, replay, bots and arena follow an edit of %s", async (...row) => {
  const [guard, files, replacement, position, verb, move] = row;
  const isAllowed = verb === "allows";
  const file = scratchFile(JSON.stringify(position));
  for (const path of [files].flat()) edit(path, `guard: "${guard}"`, `guard: ${replacement}`);
  copy.buildCommands();

  const { legal } = JSON.parse(copy.gander("replay", "--json", file).stdout).next;
  expect(legal.includes(move)).toBe(isAllowed);
  expect(legal).toContain(JSON.parse(copy.gander("hint", "--json", file).stdout).move);
  const arena = copy.gander("arena", position.game, ...ARENA);
  expect(JSON.parse(arena.stdout).bots.map(({ faults }) => faults)).toEqual([0, 0]);

  const page = await openPage();
  await openRecord(page, position);
  await button(page, "Show my cards").click();
  await expectPage(control(page, move)).toHaveAttribute("data-legal", `${isAllowed}`);
});
