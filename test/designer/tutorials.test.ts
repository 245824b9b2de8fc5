import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { expectPage, withBrowser } from "../support/browser.ts";
import { scratchFile, scratchFolder } from "../support/cli.ts";
import { chart, litState } from "../support/inspector-page.ts";
import { recordWith } from "../support/records.ts";
import { SourceCopy } from "../support/source-copy.ts";
import {
  button,
  cell,
  expectAccessible,
  hand,
  openRecord,
  presetSettings,
  savedRecords,
} from "../support/table-page.ts";

const newPage = withBrowser();

let copy: SourceCopy;
let baseURL: string;
beforeAll(async () => {
  copy = new SourceCopy();
  copy.follow("docs/adding-a-rule.md");
  copy.follow("docs/adding-a-game.md");
  copy.buildCommands();
  baseURL = await copy.start();
  return () => copy.remove();
});

async function openPage() {
  const page = await newPage({ baseURL });
  page.setDefaultTimeout(60_000);
  return page;
}

function jsonFrom(...args: string[]) {
  const { stdout, stderr, status } = copy.gander(...args, "--json");
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** Plays a tournament, referees its records, and gives their deals. */
function dealsPlayed(game: string, ...options: string[]) {
  const folder = scratchFolder();
  jsonFrom("arena", game, "--seed", "tutorial", "--jobs", "1", "--records", folder, ...options);
  const files = readdirSync(folder).map((name) => join(folder, name));
  expect(jsonFrom("replay", ...files).map(({ next }) => next)).toEqual(files.map(() => null));
  return files.flatMap((file) => JSON.parse(readFileSync(file, "utf8")).deals);
}

const missedBy = (game: string) =>
  Object.values<{ missed: string[] }>(jsonFrom("paths", game)[0].coverage).flatMap(
    ({ missed }) => missed,
  );

test("the tutorials' code passes the type checker", () => {
  const tsc = join(copy.root, "node_modules/typescript/bin/tsc");
  expect(execFileSync(process.execPath, [tsc], { cwd: copy.root, encoding: "utf8" })).toBe("");
});

describe("the house rule", () => {
  test("is reached by the paths, and used by a bot that knows nothing of it", () => {
    expect(missedBy("ganderpoke")).toEqual([]);
    const bots = ["--bot", "random", "--bot", "medium"];
    // A random dealer peeks in one round of 25.
    const deals = dealsPlayed("ganderpoke", ...bots, "--deals", "120", "--rules", '{"peek":true}');
    expect(deals.some(({ moves }) => moves.includes("peek"))).toBe(true);
  });

  test("is used by the general bot, with no new code", () => {
    const file = scratchFile(JSON.stringify(recordWith("a1 6S", { rules: { peek: true } })));
    expect(jsonFrom("hint", file, "--bot", "general")).toMatchObject([{ move: "peek" }]);
  });

  test("leaves the expert a legal move in the new state", () => {
    const file = scratchFile(JSON.stringify(recordWith("a1 6S peek", { rules: { peek: true } })));
    expect(jsonFrom("replay", file)[0].next.legal).toContain(jsonFrom("hint", file)[0].move);
  });

  test("shows the dealer one card, and nobody else", async () => {
    const page = await openPage();
    await openRecord(page, recordWith("a1 6S", { rules: { peek: true } }));
    await button(page, "Show my cards").click();
    await button(page, "Peek").click();
    await expectPage(page.locator(".prompt")).toHaveText("Choose a face-down card to look at.");
    await cell(page, "c3").click();
    await expectPage(cell(page, "c3")).toHaveAccessibleName("c3, face down, ace of hearts");
    await expectPage(button(page, "Peek")).toBeHidden();
    await button(page, "Hide my cards").click();
    await expectPage(cell(page, "c3")).toHaveAccessibleName("c3, face down");
    expect((await savedRecords(page))[0].deals[0].moves).toBe("a1 6S peek c3");
  });
});

/** The seven of clubs is turned up. */
const chaseRecord = (moves: string) => ({
  format: 1,
  game: "chase",
  players: ["Ada", "Ben"],
  rules: {},
  deals: [{ hands: ["2C 3C 4C 5C 6C", "9H TH JH QH KH"], moves }],
});

describe("the game", () => {
  test("has a chart, paths, and an arena whose every game replays", () => {
    expect(copy.gander("chart", "chase").stdout).toContain("isHeldAndMatches");
    expect(missedBy("chase")).toEqual([]);
    const bots = ["--bot", "a=random", "--bot", "b=random"];
    const deals = dealsPlayed("chase", ...bots, "--matches", "10", "--seats", "3");
    expect(deals.filter(({ moves }) => moves.includes("draw")).length).toBeGreaterThan(50);
  });

  test("is played by the general bot, which sheds its cards rather than draw", () => {
    const files = ["", "2C draw", "2C draw 3C draw", "2C draw 3C draw 4C draw 5C draw"].map(
      (moves) => scratchFile(JSON.stringify(chaseRecord(moves))),
    );
    const moves = jsonFrom("hint", ...files, "--bot", "general").map(({ move }) => move);
    expect(moves).toEqual(files.map(() => expect.stringMatching(/^[2-6]C$/)));
  });

  test("is played, saved, inspected and replayed on a plain board", async () => {
    const page = await openPage();
    await presetSettings(page, { pace: "fast" });
    await page.goto("#/");
    await page.getByRole("region", { name: "Chase" }).getByText("Choose the table").click();
    await button(page, "Deal").click();
    await button(page, "Draw").click();
    await expectPage(hand(page).getByRole("button")).toHaveCount(6);
    await button(page, "Draw").waitFor();
    await expectAccessible(page, "the plain board");
    const held = await hand(page).textContent();

    await page.reload();
    await expectPage(hand(page)).toHaveText(held!, { timeout: 60_000 });
    await button(page, "Inspector").click();
    await chart(page).waitFor();
    await expectPage(litState(page)).toContainText("turn");

    // Only a finished deal can be replayed, and drawing the whole stock finishes one.
    await button(page, "Close the inspector").click();
    await openRecord(page, chaseRecord("draw ".repeat(41)));
    await page.goto(page.url().replace("#/play/", "#/replay/"));
    await expectPage(page.getByRole("region", { name: "The table" })).toContainText("top card");
  });
});
