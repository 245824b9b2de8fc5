import type { Page } from "@playwright/test";
import { expect, test } from "vitest";
import { game } from "../../machines/hearts/game.ts";
import { recordOf } from "../../machines/record/record.ts";
// The page as people who translate it, magnify it, recolour it or use keys have it.
import { consoleOf, expectPage, installClock, withBrowser } from "../support/browser.ts";
import { A_SUIT_EACH, HOLD, Match, MIXED } from "../support/hearts.ts";
import { recordWith, turningUp } from "../support/records.ts";
import { button, cell, expectToFit, openRecord, pickCard } from "../support/table-page.ts";
import { translate, translatedText } from "../support/translator.ts";

const newPage = withBrowser();
const ALONE = { bots: [null, "easy"] };
const prompt = (page: Page) => page.locator(".prompt");

function heartsRecord(match: Match, changes = {}) {
  const { context } = match.state;
  const bots = context.players.map((_name, seat) => (seat === context.turn ? null : "easy"));
  return { ...recordOf(game, context), bots, ...changes };
}

const styleOf = (page: Page, selector: string, property: string, pseudo?: string) =>
  page
    .locator(selector)
    .first()
    .evaluate(
      (element, [name, part]) => getComputedStyle(element, part).getPropertyValue(name!),
      [property, pseudo],
    );

/** Names those of the elements that lie over one another. */
const overlaps = (page: Page, selector: string) =>
  page.locator(selector).evaluateAll((elements) => {
    const boxes = elements.map((element) => element.getBoundingClientRect());
    return boxes.flatMap((a, first) =>
      boxes.flatMap((b, second) => {
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        const pair = [first, second].map((index) => elements[index].className);
        return first < second && across > 2 && down > 2 ? pair.join(" and ") : [];
      }),
    );
  });

test("a translated page says all that a plain one does, move after move", async () => {
  const pages = [await newPage(), await newPage()];
  const errors = consoleOf(pages[1]);
  await translate(pages[1]);
  async function expectAlike(step: (page: Page) => Promise<unknown>) {
    await Promise.all(pages.map(step));
    await expectPage(async () => {
      const [plain, translated] = await Promise.all(pages.map(translatedText));
      expect(translated.text).toBe(plain.text);
      expect(translated.untranslated).toEqual([]);
    }).toPass({ timeout: 15_000 });
  }

  await expectAlike((page) => openRecord(page, recordWith(turningUp(24), ALONE)));
  await expectAlike((page) => cell(page, "a1").click());
  await expectAlike((page) => cell(page, "e5").click());
  await expectAlike((page) => pickCard(page, "JK"));
  await expectAlike((page) => button(page, "Confirm").click());
  await expectAlike((page) => button(page, "End turn").click());
  await expectAlike((page) => page.getByRole("link", { name: "Replay" }).click());
  await expectAlike((page) => page.getByRole("slider").fill("30"));

  await expectAlike((page) => openRecord(page, heartsRecord(new Match(MIXED, HOLD))));
  await expectAlike((page) => pickCard(page, "QS"));
  await expectPage(prompt(pages[1])).toHaveAttribute("data-warning", "true");
  await pickCard(pages[1], "2C");
  await expectPage(prompt(pages[1])).not.toHaveAttribute("data-warning", "true");
  expect(errors).toEqual([]);
});

test("text follows the browser's font size, and a magnified table scrolls with nothing overlapping", async () => {
  const page = await newPage({ viewport: { width: 1366, height: 768 } });
  const browser = await page.context().newCDPSession(page);
  const promptSize = async () => parseFloat(await styleOf(page, ".prompt", "font-size"));
  const tables = [
    [recordWith("a1 TC b1 5H", ALONE), ".plate, .square, .prompt, .hand, .best, .actions"],
    [
      heartsRecord(new Match(MIXED, HOLD).playAll("2C 3C 4C")),
      ".nameplate, .trick .card, .prompt, .own-cards",
    ],
  ] as const;
  for (const [record, parts] of tables) {
    await openRecord(page, record);
    await page.setViewportSize({ width: 683, height: 384 });
    const usual = await promptSize();
    await page.setViewportSize({ width: 1366, height: 768 });
    await browser.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
    await expect.poll(promptSize).toBeCloseTo(2 * usual, 0);
    await expectToFit(page, "large text");
    await browser.send("Page.setFontSizes", { fontSizes: { standard: 16 } });

    // 1280×1024 at 400%.
    await page.setViewportSize({ width: 320, height: 256 });
    expect(await overlaps(page, parts)).toEqual([]);
    await prompt(page).scrollIntoViewIfNeeded();
    await expectPage(prompt(page)).toBeInViewport({ ratio: 0.99 });
    expect(await page.locator("main").evaluate((main) => main.scrollWidth)).toBe(320);
  }
});

test("forced colours keep the marks, and the keyboard's card stands out", async () => {
  const page = await newPage({ forcedColors: "active" });
  await openRecord(page, recordWith("a1 TC b1 5H", ALONE));
  expect(await styleOf(page, ".cell[data-legal=true]:not(:focus)", "outline-style")).toBe("solid");
  expect(await styleOf(page, ".cell[data-legal=false]", "outline-style")).toBe("none");
  const [up, down] = [
    await styleOf(page, "[data-ends=high]", "clip-path", "::before"),
    await styleOf(page, "[data-ends=low]", "clip-path", "::after"),
  ];
  expect(new Set([up, down, "none"]).size).toBe(3);

  await page.keyboard.press("ArrowRight");
  await expectPage(cell(page, "d3")).toBeFocused();
  expect(await styleOf(page, ".cell:focus .card", "box-shadow")).toContain("0px 0px 0px 8px");
});

test("on a phone on its side, a replay's hands lie apart and a showdown can all be reached", async () => {
  const page = await newPage({ viewport: { width: 640, height: 360 } });
  for (const seats of [3, 4, 5, 6]) {
    await openRecord(page, heartsRecord(new Match(seats, HOLD).playOut()));
    await page.getByRole("link", { name: "Replay" }).click();
    await page.getByRole("slider").fill(`${seats - 1}`);
    await expectPage(page.locator(".face-up")).toHaveCount(seats);
    expect(await overlaps(page, ".face-up, .nameplate, .trick .card"), `${seats}`).toEqual([]);
    await expectToFit(page, `a replay of ${seats}`);
  }

  await page.setViewportSize({ width: 640, height: 280 });
  await openRecord(page, recordWith(turningUp(25)));
  for (const [part, last] of [
    ["Lines", ".lines tfoot"],
    ["Hands", ".hand-result:last-child > :last-child"],
  ]) {
    await button(page, part).click();
    await page.locator(last).scrollIntoViewIfNeeded();
    await expectPage(page.locator(last)).toBeInViewport({ ratio: 0.95 });
  }
  await button(page, "Settings").click();
  expect(await overlaps(page, "dialog :is(select, input, label, p)")).toEqual([]);
});

test("the score sheet stays open as the hand ends, and the confetti are bare suit signs", async () => {
  const page = await newPage();
  await installClock(page);
  const match = new Match(A_SUIT_EACH, { ...HOLD, target: 1, moon: "add" });
  for (let move = 0; move < 50; move++) match.playAll(match.legal[0]);
  const bots = [0, 1, 2, 3].map((seat) => (seat === match.state.context.turn ? null : "easy"));
  await openRecord(page, heartsRecord(match, { bots }));
  await prompt(page).waitFor();
  await page.clock.pauseAt(Date.now() + 60_000);
  await pickCard(page, match.legal[0]);
  await button(page, "Score sheet").click();
  await page.clock.resume();
  await page.locator(".confetti").waitFor();
  await expectPage(page.getByRole("dialog", { name: "Score sheet" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expectPage(button(page, "Play again")).toBeFocused();
  expect(await styleOf(page, ".confetti [data-suit=H]", "background-color")).toBe(
    "rgba(0, 0, 0, 0)",
  );
});
