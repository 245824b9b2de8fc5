import { expect, test } from "vitest";
import { expectPage, withBrowser } from "../support/browser.ts";
import { recordWith, turningUp } from "../support/records.ts";
import {
  button,
  expectAccessible,
  hand,
  homeButton,
  importRecords,
  savedRecords,
} from "../support/table-page.ts";

const newPage = withBrowser();

test("the form forgives a slip, and the home page remembers its names, seats and rules", async () => {
  const page = await newPage();
  await page.goto("");
  await homeButton(page, "Hearts").click();
  await page.getByLabel("Players", { exact: true }).selectOption("3");
  await page.getByLabel("Player 1 name").fill("Ada");
  await page.getByLabel("Player 2 name").fill("ada");
  await button(page, "Deal").click();
  await expectPage(page.getByRole("alert")).toHaveText("Another player has this name.");
  await page.getByLabel("Player 2 name").fill("Ben");

  const passing = page.getByLabel("Passing", { exact: true });
  await page.getByText("House rules").click();
  await passing.fill("lef");
  await page.getByText("House rules").click();
  await button(page, "Deal").click();
  await passing.press("End");
  await page.keyboard.type("t right");
  await expectPage(passing).toHaveValue("left right");
  await button(page, "Deal").click();
  await hand(page).waitFor();

  await page.goto("");
  const level = page.getByRole("region", { name: "Hearts" }).getByLabel("Level");
  await level.selectOption("Easy");
  await page.reload();
  await expectPage(level).toHaveValue("easy");
  for (const game of ["Hearts", "Ganderpoke"]) {
    await homeButton(page, game, "Play the computer").click();
    await hand(page).waitFor();
    await page.getByRole("link", { name: "Home" }).click();
  }
  expect((await savedRecords(page)).slice(1)).toMatchObject([
    {
      players: ["Ada", "Ben", "Barnacle"],
      bots: [null, "easy", "easy"],
      rules: { passing: ["left", "right"] },
    },
    { players: ["Ada", "Brent"], bots: [null, "medium"] },
  ]);

  await homeButton(page, "Hearts").click();
  await expectPage(page.getByLabel("Player 2 name")).toHaveValue("Ben");
  await expectPage(passing).toHaveValue("left right");
  await button(page, "Standard rules").click();
  await expectPage(passing).toHaveValue("left right across hold");
});

test("a remembered table that the game no longer allows gives way to its usual one", async () => {
  const page = await newPage();
  const table = { sitters: [{ name: "Ada", bot: "gone" }], rules: { target: -1 } };
  await page.addInitScript(
    (text) => localStorage.setItem("gander:settings", text),
    JSON.stringify({ "table:hearts": table, "level:hearts": "gone", name: 7 }),
  );
  await page.goto("#/new/hearts/quick");
  await hand(page).waitFor();
  expect(await savedRecords(page)).toMatchObject([
    {
      players: ["Player 1", "Brent", "Barnacle", "Nene"],
      bots: [null, "medium", "medium", "medium"],
    },
  ]);
});

test("results show a review's cost a move, whichever page made the review", async () => {
  const page = await newPage();
  await importRecords(page, recordWith(turningUp(25), { bots: [null, "easy"] }));
  const match = page.getByRole("link", { name: /^(Won|Drawn|Lost) on/ });
  await match.click();
  await page.getByText("decisions reviewed").waitFor({ timeout: 120_000 });
  const ada = page.getByRole("listitem").filter({ hasText: "Cost in points" }).first();
  const points = Number(await ada.getByRole("definition").first().textContent());
  const judged = parseInt((await ada.getByText(/decisions,/).textContent())!);

  await page.goto("#/games");
  await page.reload();
  const label = (await match.getAttribute("aria-label"))!;
  expect(points).toBeGreaterThan(0);
  expect(Number(/cost of (\S+)/.exec(label)![1])).toBeCloseTo(points / judged, 1);
  await expectAccessible(page, "results");

  const costKeys = () =>
    page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(":costs:")));
  await page.evaluate(([key]) => localStorage.removeItem(key), await costKeys());
  await page.reload();
  await button(page, "Review 1 game").click();
  await expectPage(match).toHaveAccessibleName(label, { timeout: 120_000 });

  await button(page, "Delete").click();
  await button(page, "Delete for good").click();
  expect(await costKeys()).toEqual([]);
});
