import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { expect, test } from "vitest";
import { expectPage, withBrowser } from "../support/browser.ts";
import { gander, scratchFolder } from "../support/cli.ts";
import { playedRecord } from "../support/played.ts";
import { button, expectAccessible, importRecords } from "../support/table-page.ts";

const newPage = withBrowser();
const PHONE = { width: 360, height: 640 };

/** In light on a laptop, and then in dark on a phone. */
async function expectPresentable(page: Page) {
  await expectAccessible(page, "laptop");
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize(PHONE);
  await expectAccessible(page, "phone");
  const width = await page.locator("main").evaluate((main) => main.scrollWidth);
  expect(width).toBeLessThanOrEqual(PHONE.width);
}

test("the page plays the command line's games, and opens any of them", async () => {
  const page = await newPage();
  await page.goto("");
  await page.getByRole("link", { name: "Arena" }).click();
  await page.getByLabel("How many deals").fill("8");
  await page.getByText("House rules and seed").click();
  await page.getByLabel("Seed").fill("page");
  await button(page, "Run").dblclick();
  await expectPage(page.getByRole("status")).toHaveText("Finished.", { timeout: 60_000 });
  await page.reload();

  const flags = ["--bot", "easy", "medium", "--deals=8", "--seed=page", "--json"];
  const expected = JSON.parse(gander("arena", "ganderpoke", ...flags).stdout);
  await expectPage(page.getByRole("table", { name: "Standings" })).toContainText(
    `${expected.bots[0].meanScore.toFixed(2)} ± ${expected.bots[0].ci95.toFixed(2)}`,
  );
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Export the results").click(),
  ]);
  const exported = JSON.parse(gander("report", await download.path(), "--json").stdout);
  expect(exported.bots[1].scores).toEqual(expected.bots[1].scores);

  await button(page, "Next deal").click();
  await button(page, "Replay seating 2").click();
  await expectPage(page.getByText(/Move 0 of \d\d/)).toBeVisible();
  await expectPage(page.getByLabel("Cards shown")).toContainText("As mediumAs easy");
  await page.goBack();
  await expectPage(page.getByRole("heading", { name: /Deal 2 of 8/ })).toBeVisible();
  await expectPage(page.getByLabel("Seed")).toHaveValue("page");
  await expectPresentable(page);

  await page.getByLabel("How many deals").fill("2");
  await button(page, "Run").click();
  await page.getByText("Runs in this browser (2)").click();
  await button(page, "Delete this run").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expectPage(page.getByRole("heading", { name: /Deal 1 of 8/ })).toBeVisible();
  await page.reload();
  await expectPage(page.getByText("Runs in this browser (1)")).toBeVisible();

  await page.goto("#/games");
  await expectPage(page.getByText("No games in this browser")).toBeVisible();
});

test("standings come in live, and Stop keeps them and ends the workers", async () => {
  const page = await newPage();
  await page.goto("#/arena/ganderpoke");
  await page.getByLabel("How many deals").fill("10001");
  await button(page, "Run").click();
  await expectPage(page.getByRole("alert")).toContainText("from 1 to 10,000 deals");

  await page.getByLabel("How many deals").fill("10000");
  await button(page, "Run").click();
  await expectPage(page.getByText(/\d+ of 10,000 deals/)).toBeVisible();
  await button(page, "Stop").click();
  await expectPage(page.getByRole("status")).toHaveText("Stopped.");
  await expectPage(page.getByRole("table", { name: "Standings" })).toContainText("medium");
  await expect.poll(() => page.workers(), { timeout: 15_000 }).toEqual([]);

  const played = await page.getByRole("progressbar").getAttribute("value");
  await page.reload();
  await expectPage(page.getByRole("progressbar")).toHaveAttribute("value", played);
  await button(page, "Resume").click();
  await expectPage(page.getByRole("progressbar")).not.toHaveAttribute("value", played);
});

test("the HTML report fetches nothing, and shows a long name with markup as text", async () => {
  const file = join(scratchFolder(), "report.html");
  const name = `<b>${"long".repeat(20)}</b>`;
  gander("arena", "hearts", "--bot", `${name}=easy`, "random", "--deals=6", "--html", file);
  const page = await newPage();
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  await expectPage(page.getByRole("table", { name: "Standings" })).toContainText(name);
  await expectPage(page.getByRole("figure")).toHaveCount(4);
  expect(requests.filter((url) => !url.startsWith("data:"))).toEqual([page.url()]);
  await expectPresentable(page);
});

test("a playtest in the page compares two sets of rules, and opens their games", async () => {
  const page = await newPage();
  await page.goto("#/arena/ganderpoke");
  await button(page, "Playtest").click();
  await page.getByLabel("How many deals").fill("6");
  await button(page, "Run").click();
  await expectPage(page.getByRole("status")).toHaveText("Finished.", { timeout: 60_000 });
  await page.reload();
  const table = page.getByRole("table", { name: "All deals" });
  await expectPage(table.getByRole("columnheader")).toHaveText([
    "Measure",
    "Usual rules",
    "A-5-6-7-8 is a straight",
    "Difference",
  ]);
  await expectPresentable(page);

  await page.getByRole("tab", { name: "Check score" }).click();
  const valued = button(page, "Open a game at checkScore.checkSquare always [isAllFaceUp]");
  await expectPage(valued).toContainText("×6 → 6", { timeout: 60_000 });
  await valued.click();
  const inspector = page.getByRole("complementary", { name: "Inspector" });
  await expectPage(inspector.locator(".transition[data-current]")).toHaveAttribute(
    "data-id",
    "checkScore.checkSquare always [isAllFaceUp]",
  );
  await button(page, "Close the inspector").click();
  await expectPage(valued).toBeInViewport();

  await button(page, "Replay game 2").click();
  await expectPage(page.getByLabel("Cards shown")).toContainText("As medium #1As medium #2");
});

test("saved games are painted on the chart, without an unfinished deal", async () => {
  const page = await newPage();
  const levels = ["easy", "easy"] as const;
  await importRecords(
    page,
    await playedRecord("ganderpoke", levels, { moves: 9 }),
    await playedRecord("hearts", [...levels, "easy"], { deals: 0, moves: 20 }),
  );
  await page.getByRole("status").getByText("Imported").waitFor();
  await page.getByRole("link", { name: "On the statechart" }).click();
  await expectPage(page.getByRole("heading", { level: 3 })).toHaveText(["Ganderpoke"]);
  await page.getByText("The counts as a table").click();
  const deals = page.getByRole("row", { name: "setUp.shuffle always" }).getByRole("button");
  await expectPage(deals).toHaveText("1");
});
