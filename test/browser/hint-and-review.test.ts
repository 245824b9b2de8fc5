import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { expect, test } from "vitest";
import type { CardName } from "../../machines/cards/card.ts";
import { showCard } from "../../machines/cards/notation.ts";
import { recordOf } from "../../machines/record/record.ts";
import { joined } from "../../machines/words.ts";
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
    "Place the Joker. This is the last round, and whoever ends it holding the Joker loses the match.",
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

test("a review opens on the worst moves, shows one on a phone, and keeps its place", async () => {
  const page = await newPage(PHONE);
  await importAndFollow(
    page,
    { ...recordOf(ganderpoke, lastTurn().playAll("5C").context), bots: [null, "easy"] },
    "Result",
  );
  await page.getByRole("link", { name: "Review" }).click();
  await expectPage(page.getByText("50 decisions reviewed")).toBeVisible();
  expect(await violationsOn(page)).toEqual([]);
  const worst = page.getByRole("list", { name: "Ada’s worst moves" }).getByRole("link").first();
  await expectPage(worst).toContainText(
    /Place 5♣ Round 1, move 50 Costs [\d.]+ points 100% chance/,
  );
  await worst.click();

  const comment = page.getByRole("region", { name: "This decision" });
  const blunder = /Blunder costs .*Place 5♣−[\d.]+0%Better: Place the Joker\+[\d.]+100%/;
  await expectPage(comment).toContainText(blunder);
  await expectPage(button(page, "Joker")).toHaveAttribute("data-hinted", "true");
  await expectPage(button(page, "5 of clubs").locator(".card")).toHaveCSS(
    "outline-style",
    "dashed",
  );
  for (const part of [comment, page.getByRole("toolbar", { name: "Your hand" })])
    await expectPage(part).toBeInViewport({ ratio: 1 });
  expect(await violationsOn(page)).toEqual([]);

  const graph = page.getByRole("slider", { name: "Decision" });
  await graph.press("End");
  await expectPage(graph).toHaveAttribute(
    "aria-valuetext",
    /The end\. Final lead −\d+\. Chance to win 0%/,
  );
  await graph.press("ArrowLeft");

  await button(page, "Play on from here").press("Enter");
  await button(page, "Joker").click();
  await button(page, "Confirm").click();
  await button(page, "End turn").click();
  await page.getByRole("link", { name: "Back to the review" }).click();
  await expectPage(comment).toContainText(blunder);
  await page.reload();
  await expectPage(comment).toContainText(blunder);
  await page.goto("#/games");
  await expectPage(page.getByRole("list", { name: "Saved games" }).getByRole("heading")).toHaveText(
    [/Won by Ada Revealed/, /Won by Ben\s*$/],
  );
});

test("a review offers only finished deals", async () => {
  const page = await newPage();
  await importAndFollow(
    page,
    await playedRecord("ganderpoke", ["random", "easy"], { deals: 2, moves: 9 }),
    "Review",
  );
  await expectPage(page.getByText(/decisions reviewed/)).toBeVisible();
  await page.getByRole("link", { name: "Round 1, Ada" }).click();
  await expectPage(page.getByLabel("Which round").getByRole("option")).toHaveText([
    "Round 1",
    "Round 2",
  ]);
  await button(page, "Next costly decision").click();
  await expectPage(page.getByRole("region", { name: "This decision" })).toContainText("Better:");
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

test("in Hearts a pass is reviewed and hinted whole, and the hint hides no name", async () => {
  const page = await newPage(PHONE);
  const record = await playedRecord("hearts", ["random", "medium", "medium"], {
    deals: 1,
    moves: 0,
  });
  await importAndFollow(page, { ...record, bots: [null, "medium", "medium"] }, "Review");
  await page.getByRole("link", { name: "Hand 1, Ben" }).click();
  const pass = (record.deals[0]!.moves.split(" ").slice(3, 6) as CardName[]).map(showCard);
  await expectPage(page.getByRole("region", { name: "This decision" })).toContainText(
    new RegExp(`Pass ${joined(pass)}.*The plan is to`),
  );
  await expectPage(
    page.getByRole("toolbar", { name: "Your hand" }).getByRole("button"),
  ).toHaveCount(17);

  await page.getByRole("link", { name: "Summary" }).click();
  await page.getByRole("link", { name: "Back to the game" }).click();
  await button(page, "Hint").click();
  await expectPage(hintOn(page)).toContainText(/Pass \S+, \S+ and \S+\. The plan is to/);
  await expectPage(page.locator("[data-hinted=true]")).toHaveCount(3);
  const [hint, table] = [
    await hintOn(page).boundingBox(),
    await page.locator(".game-screen").boundingBox(),
  ];
  expect(hint!.y + hint!.height).toBeLessThanOrEqual(table!.y + 1);
});

test("the table names the house rules, and How to play follows them", async () => {
  const page = await newPage(PHONE);
  const rules = { target: 50, moon: "add", queenBreaksHearts: false };
  const record = await playedRecord("hearts", ["easy", "easy", "easy"], { deals: 0, rules });
  await importAndFollow(page, { ...record, bots: [null, "easy", "easy"] }, "Continue");
  await expectPage(page.locator(".table-notes")).toHaveText(
    "House rules Shooting the moon: others +26 · The queen breaks hearts: no",
  );
  await button(page, "How to play").click();
  await expectPage(page.getByRole("dialog")).toContainText(/anyone to 50.*everyone else adds 26/s);
});
