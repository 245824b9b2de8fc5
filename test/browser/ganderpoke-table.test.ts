import { expect, test } from "vitest";
import { expectPage, withBrowser } from "../support/browser.ts";
import { recordWith, turningUp } from "../support/records.ts";
import {
  button,
  cell,
  expectAccessible,
  expectToFit,
  hand,
  homeButton,
  htmlAsCovered,
  openRecord,
  pickCard,
  presetSettings,
  savedRecords,
  spellings,
} from "../support/table-page.ts";

const newPage = withBrowser();

async function seated(moves: string, { settings = {}, ...options }: Record<string, unknown> = {}) {
  const page = await newPage(options);
  await presetSettings(page, settings as object);
  await openRecord(page, recordWith(moves));
  await button(page, "Show my cards").click();
  return page;
}
const movesSaved = async (page) => (await savedRecords(page))[0].deals[0].moves;
const handNames = (page) =>
  hand(page)
    .getByRole("button")
    .evaluateAll((cards) => cards.map((card) => card.ariaLabel));

test("the form says what is wrong beside the field, and keeps what was typed", async () => {
  const page = await newPage();
  await page.goto("");
  await homeButton(page, "Ganderpoke").click();
  await page.getByLabel("Player 1 name").fill("<b>Ada</b>");
  const rounds = page.getByLabel("Number of rounds");
  for (const entry of ["", "0", "100", "2.5", "-1", "1e1", "three"]) {
    await rounds.fill(entry);
    await button(page, "Deal").click();
    await expectPage(rounds).toHaveAccessibleDescription(
      "Number of rounds must be a whole number from 1 to 99.",
    );
  }
  await rounds.fill(" 7 ");
  await page.getByLabel("Player 2 name").fill("<b>Ada</b>");
  await button(page, "Deal").click();
  await expectPage(page.getByRole("alert")).toHaveText("Another player has this name.");
  await page.getByLabel("Player 2 name").fill("");
  await page.getByText("House rules").click();
  await page.getByLabel("A-5-6-7-8 is a straight").check();
  await button(page, "Deal").click();
  await expectPage(page.getByRole("heading", { name: "<b>Ada</b>, it’s your turn" })).toBeVisible();
  expect((await savedRecords(page))[0]).toMatchObject({
    players: ["<b>Ada</b>", "Player 2"],
    rules: { rounds: 7, aceLow: true },
  });
});

test("a double click neither lifts the cover nor makes two moves", async () => {
  const page = await seated("");
  await cell(page, "c3").dblclick();
  await expectPage(page.getByRole("status")).toContainText("You took A♥");
  await pickCard(page, "6S");
  await button(page, "Confirm").dblclick();
  await button(page, "End turn").dblclick();
  await expectPage(hand(page)).toHaveCount(0);
  await button(page, "Show my cards").dblclick();
  await expectPage(page.getByRole("status")).toHaveText("Take a face-down card from the square.");
  expect(await movesSaved(page)).toBe("c3 6S");
});

test("a face-down card stays taken, and a face-up one can go back unseen by the other player", async () => {
  const page = await seated("e5 6S a1 KC");
  await cell(page, "a1").click();
  await expectPage(page.getByRole("status")).toHaveText(
    "You took K♣. Choose the Joker to leave in its place.",
  );
  await button(page, "Hide my cards").click();
  await expectPage(cell(page, "a1")).toHaveAccessibleName("a1, king of clubs");
  await button(page, "Show my cards").click();
  await button(page, "Put back").click();
  await cell(page, "b1").click();
  await page.reload();
  await button(page, "Show my cards").click();
  await cell(page, "b1").click();
  await expectPage(page.getByRole("status")).toContainText("cannot be put back");
  expect(await movesSaved(page)).toBe("e5 6S a1 KC b1");
});

test("the aids go in the same instant that the cover comes", async () => {
  const page = await seated("c3 6S e5 8S");
  await expectPage(page.getByRole("region", { name: "Last moves" })).toContainText("takes A♥");
  await expectPage(page.getByRole("region", { name: "Your best hands" })).toBeVisible();
  const html = await htmlAsCovered(page, () => button(page, "Hide my cards").click());
  const traces = [...spellings("AH"), "Your best", "can be taken"];
  expect(traces.filter((trace) => html.includes(trace))).toEqual([]);
});

test("under the cover no line's value betrays a face-up card that was picked up", async () => {
  const page = await seated("e5 6S a1 KC b1 7H c1 7S");
  const row = page.getByRole("gridcell", { name: /^Row 1/ });
  await expectPage(row).toHaveAccessibleName("Row 1: pair, 1");
  await cell(page, "b1").click();
  await expectPage(row).toHaveAccessibleName("Row 1: nothing, 0");
  const html = await htmlAsCovered(page, () => button(page, "Hide my cards").click());
  expect(/Row 1: [^"]*/.exec(html)![0]).toBe("Row 1: pair, 1");
});

test("quick play lays a card at a tap, but stops to warn of ending with the Joker", async () => {
  const page = await seated(turningUp(23), { settings: { quickPlay: true }, hasTouch: true });
  await cell(page, "d5").tap();
  await button(page, "9 of hearts").tap();
  await button(page, "Show my cards").tap();
  await cell(page, "e5").tap();
  await button(page, "king of hearts").tap();
  await expectPage(page.getByRole("status")).toHaveText(
    "This ends the round with the Joker in your hand: you will lose the match.",
  );
  await button(page, "Confirm").tap();
  await expectPage(page.getByRole("alert")).toHaveText("Ben wins: Ada was left holding the Joker");
});

test("the table shows what lines and hands are worth, and sorts the hand", async () => {
  const page = await seated(turningUp(4));
  await expectPage(page.getByRole("gridcell", { name: "Row 1: pair, 1" })).toBeVisible();
  await expectPage(page.getByRole("region", { name: "Your best hands" })).toContainText(
    /highPair.*lowJ high/s,
  );
  await expectPage(button(page, "5 of diamonds")).toHaveAccessibleDescription("in your best low");
  expect((await handNames(page)).slice(0, 3)).toEqual([
    "5 of diamonds",
    "6 of spades",
    "7 of clubs",
  ]);
  await button(page, "Sort by suit").click();
  expect((await handNames(page)).slice(0, 3)).toEqual([
    "7 of clubs",
    "5 of diamonds",
    "7 of hearts",
  ]);
});

test("a card flies in from its player's place, whichever card of the hand it was", async () => {
  const flights = [];
  for (const card of ["5D", "AH"]) {
    const page = await seated("c3", {
      settings: { quickPlay: true },
      reducedMotion: "no-preference",
    });
    await page.evaluate(() => {
      const started = (window["started"] = []);
      // oxlint-disable-next-line typescript/unbound-method
      const { animate } = Element.prototype;
      Element.prototype.animate = function (frames, options) {
        if ("transform" in frames!) started.push(frames);
        return animate.call(this, frames, options);
      };
    });
    await pickCard(page, card);
    await button(page, "Show my cards").waitFor();
    flights.push(await page.evaluate(() => window["started"]));
  }
  expect(flights[0]).toHaveLength(1);
  expect(flights[0]).toEqual(flights[1]);
});

test("settings last across a reload", async () => {
  const page = await newPage();
  await page.goto("");
  await button(page, "Settings").click();
  await page.getByLabel("Four-colour pack").check();
  await page.getByLabel("Theme").selectOption("Dark");
  await page.reload();
  await expectPage(page.locator('.card[data-suit="D"]').first()).toHaveCSS(
    "color",
    "rgb(24, 87, 196)",
  );
  await expectPage(page.locator("body")).toHaveCSS("background-color", "rgb(13, 20, 18)");
});

/** Visits each screen of the game, and then those that scroll. */
async function expectOnEveryScreen(
  page,
  check: (screen: string) => Promise<void>,
  checkScrolling = check,
) {
  await page.goto("");
  await homeButton(page, "Ganderpoke").waitFor();
  await check("home");
  await homeButton(page, "Ganderpoke").click();
  await page.getByLabel("Number of rounds").fill("0");
  await button(page, "Deal").click();
  await check("form");
  await openRecord(page, recordWith(turningUp(24), { players: ["Wilhelmina Wolfgang", "Ben"] }));
  await button(page, "Show my cards").waitFor();
  await check("cover");
  await button(page, "Show my cards").click();
  await cell(page, "e5").click();
  await pickCard(page, "6S");
  await check("warning");
  await button(page, "Confirm").click();
  await button(page, "End turn").click();
  await button(page, "Play again").waitFor();
  await check("showdown");
  for (const [opener, title] of [
    ["How to play", "The deal"],
    ["Settings", "Settings"],
  ]) {
    await button(page, opener).click();
    await page.getByRole("heading", { name: title }).waitFor();
    await checkScrolling(opener);
    await page.keyboard.press("Escape");
  }
  await page.getByRole("link", { name: "Replay" }).click();
  await page.getByRole("slider").fill("21");
  await check("replay");
  await page.goto("#/games");
  await page.getByText("Players’ results").waitFor();
  await checkScrolling("saved games");
}

test("every screen fits from 360×640 to 1920×1080", async () => {
  const page = await newPage();
  const sizes = [
    [360, 640],
    [820, 1180],
    [1024, 640],
    [1920, 1080],
    [1366, 768],
  ];
  const checkSizes = async (screen) => {
    for (const [width, height] of sizes) {
      await page.setViewportSize({ width, height });
      await expectToFit(page, screen);
    }
  };
  await expectOnEveryScreen(page, checkSizes, async () => {});
});

test.each([
  ["light", { width: 1366, height: 768 }],
  ["dark", { width: 360, height: 640 }],
] as const)("axe finds nothing in the %s theme", async (colorScheme, viewport) => {
  const page = await newPage({ colorScheme, viewport });
  await expectOnEveryScreen(page, (screen) => expectAccessible(page, screen));
});
