import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { expect, test } from "vitest";
import type { CardName } from "../../machines/cards/card.ts";
import { showCard } from "../../machines/cards/notation.ts";
import { recordOf } from "../../machines/record/record.ts";
import { loadGame } from "../../src/games/load.ts";
import { expectPage, withBrowser } from "../support/browser.ts";
import { roundAt } from "../support/ganderpoke-bots.ts";
import { playedRecord } from "../support/played.ts";

const newPage = withBrowser();
const PHONE = { viewport: { width: 360, height: 640 }, colorScheme: "dark" } as const;

const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });
const hintOn = (page: Page) => page.getByRole("complementary", { name: "Hint" });
const violationsOn = async (page: Page) =>
  (await new AxeBuilder({ page }).analyze()).violations.map(
    ({ id, nodes }) => `${id}: ${nodes[0]!.html}`,
  );

async function importAndFollow(page: Page, record: object, link: string) {
  await page.goto("#/games");
  const file = {
    name: "game.json",
    mimeType: "application/json",
    buffer: Buffer.from(JSON.stringify(record)),
  };
  await page.getByLabel("Import").setInputFiles(file);
  await page.getByRole("link", { name: link }).click();
}

/** Ada has drawn the last card, and holds four kings and the Joker. */
const lastTurn = () =>
  roundAt({
    mine: "JK KC KD KH KS 7D 8H TS",
    theirs: "QC QD JC JD 5D 6H 8C TD",
    faceDown: "5C",
    rules: { rounds: 1 },
  }).playAll("e5");
const ganderpoke = await loadGame("ganderpoke");

test("a hint names the move, says why, and leaves it one key away", async () => {
  const page = await newPage(PHONE);
  await importAndFollow(
    page,
    { ...recordOf(ganderpoke, lastTurn().context), bots: [null, "easy"] },
    "Continue",
  );
  await button(page, "Hint").press("Enter");

  await expectPage(hintOn(page)).toContainText(
    "Place the Joker. The Joker must not stay in your hand: you win the high",
  );
  await expectPage(button(page, "Joker")).toBeFocused();
  expect(await violationsOn(page)).toEqual([]);
  await page.keyboard.press("Enter");
  await button(page, "Confirm").click();
  await expectPage(hintOn(page)).toHaveCount(0);
});

test("a hint is not left for the other player to see", async () => {
  const page = await newPage();
  await importAndFollow(
    page,
    await playedRecord("ganderpoke", ["easy", "easy"], { deals: 0, moves: 5 }),
    "Continue",
  );
  const lift = button(page, "Show my cards");
  const traces = page.locator(".hint, [data-hinted=true]");
  await expectPage(button(page, "Hint")).toBeDisabled();
  await lift.click();
  await button(page, "Hint").click();
  await expectPage(traces).toHaveCount(2);

  await button(page, "Hide my cards").click();
  await expectPage(traces).toHaveCount(0);
  await lift.click();
  await page.locator("[data-hinted=true]").click();
  await button(page, "Confirm").click();
  await button(page, "End turn").click();
  await lift.click();
  await expectPage(button(page, "Hint")).toBeEnabled();
  await expectPage(traces).toHaveCount(0);
});

test("a review finds the blunder, and plays on from it as a new game", async () => {
  const page = await newPage();
  await importAndFollow(
    page,
    { ...recordOf(ganderpoke, lastTurn().playAll("5C").context), bots: [null, "easy"] },
    "Result",
  );
  await page.getByRole("link", { name: "Review" }).click();
  await expectPage(page.getByText("50 decisions reviewed")).toBeVisible();

  const graph = page.getByRole("slider", { name: "Decision" });
  await graph.press("End");
  await expectPage(graph).toHaveAttribute("aria-valuetext", /The end\. Final lead −\d+/);
  await graph.press("ArrowLeft");
  const comment = page.getByRole("region", { name: "This decision" });
  await expectPage(comment).toContainText(/Place 5♣ Blunder, costs \d+.*Better: Place the Joker/);
  await expectPage(button(page, "Joker")).toHaveAttribute("data-hinted", "true");
  expect(await violationsOn(page)).toEqual([]);

  await button(page, "Play on from here").press("Enter");
  await button(page, "Joker").click();
  await button(page, "Confirm").click();
  await button(page, "End turn").click();
  await page.goto("#/games");
  await expectPage(page.getByRole("list", { name: "Saved games" }).getByRole("heading")).toHaveText(
    [/Won by Ada Revealed/, /Won by Ben\s*$/],
  );
});

test("a review offers only finished deals", async () => {
  const page = await newPage(PHONE);
  await importAndFollow(
    page,
    await playedRecord("ganderpoke", ["random", "easy"], { deals: 2, moves: 9 }),
    "Review",
  );
  await expectPage(page.getByLabel("Which round").getByRole("option")).toHaveText([
    "Round 1 of 3",
    "Round 2 of 3",
  ]);
  await page.getByLabel("Which round").selectOption("Round 1 of 3");
  await expectPage(page.getByText(/decisions reviewed/)).toBeVisible();
  await button(page, "Next costly decision").click();
  await expectPage(page.getByRole("region", { name: "This decision" })).toContainText("Better:");
  expect(await violationsOn(page)).toEqual([]);
});

test("a game's first deal has no review until it is finished", async () => {
  const page = await newPage();
  await importAndFollow(
    page,
    await playedRecord("ganderpoke", ["easy", "easy"], { deals: 0, moves: 9 }),
    "Replay",
  );
  await page.goto(page.url().replace("#/replay/", "#/review/"));
  await expectPage(page.getByRole("alert")).toContainText(
    "A round can be reviewed once it is finished.",
  );
  await expectPage(page.locator(".card")).toHaveCount(0);
});

test("in Hearts a hint gives the whole pass, and a review covers every seat", async () => {
  const page = await newPage();
  const record = await playedRecord("hearts", ["random", "medium", "medium"], {
    deals: 1,
    moves: 0,
  });
  await importAndFollow(page, { ...record, bots: [null, "medium", "medium"] }, "Review");
  await expectPage(page.getByRole("progressbar", { name: "Decisions judged" })).toBeVisible();
  await expectPage(page.getByText(/decisions reviewed/)).toBeVisible({ timeout: 90_000 });
  await page.getByRole("radio", { name: "Ada" }).press("ArrowDown");
  const bensFirst = showCard(record.deals[0]!.moves.split(" ")[3] as CardName);
  await expectPage(
    page.getByRole("region", { name: "This decision" }).getByRole("heading"),
  ).toContainText(`Pass ${bensFirst}`);
  expect(await violationsOn(page)).toEqual([]);

  await page.getByRole("link", { name: "Back to the game" }).click();
  await button(page, "Hint").click();
  await expectPage(hintOn(page)).toContainText(/Pass \S+, \S+ and \S+\./);
  const [advised, ...reasons] = (await hintOn(page).textContent())!.split(".");
  const cardsIn = (text: string) => text.match(/\w+[♣♦♥♠]/g)!.sort((a, b) => a.localeCompare(b));
  expect(cardsIn(reasons.join()), "the cards given a reason").toEqual(cardsIn(advised!));
  await expectPage(page.locator("[data-hinted=true]")).toHaveCount(3);
});
