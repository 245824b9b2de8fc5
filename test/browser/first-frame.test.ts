// What the first frame after a click shows. The test sets the device's speed, and times nothing.
import type { Locator, Page } from "@playwright/test";
import { expect, test } from "vitest";
import { withBrowser } from "../support/browser.ts";
import { recordWith, turningUp } from "../support/records.ts";
import {
  button,
  cell,
  drawn,
  hand,
  htmlAsCovered,
  openRecord,
  spellings,
} from "../support/table-page.ts";

const newPage = withBrowser();

/** A page on which every click seems to have taken this long. */
async function deviceTaking(clickMs: number) {
  const page = await newPage({ reducedMotion: "no-preference" });
  await page.addInitScript((ms) => {
    const timeStamp = { get: () => performance.now() - ms };
    Object.defineProperty(MouseEvent.prototype, "timeStamp", timeStamp);
  }, clickMs);
  return page;
}
const slowDevice = () => deviceTaking(1000);
const quickDevice = () => deviceTaking(-1000);

/** Does something that clicks, and tells how the page stands in the frame that comes next. */
async function firstFrame(page: Page, action: () => Promise<void>) {
  const watch = await page.evaluateHandle(() => {
    const look = () => ({
      prompt: document.querySelector("[role=status]")?.textContent,
      cards: document.querySelectorAll("[role=toolbar] button").length,
      showing: [".hand", ".own-cards", ".cover", ".verdict"].filter((part) =>
        document.querySelector(part)?.matches(":not([data-clearing=true] .clears)"),
      ),
      hidden: [...document.querySelectorAll("[data-clearing=true] .clears")].every(
        (part) => getComputedStyle(part).opacity === "0",
      ),
      moves: JSON.parse(
        localStorage[`gander:game:${localStorage["gander:latest"]}`],
      ).record.deals.at(-1).moves,
    });
    const frame = new Promise<ReturnType<typeof look>>((resolve) =>
      addEventListener("click", () => requestAnimationFrame(() => resolve(look())), { once: true }),
    );
    return { frame };
  });
  await action();
  const { hidden, ...frame } = await watch.evaluate(({ frame }) => frame);
  expect(hidden, "what is being cleared cannot be seen").toBe(true);
  await drawn(page);
  return frame;
}

const clicking = (control: Locator) =>
  firstFrame(control.page(), () => control.click({ position: { x: 14, y: 20 } }));

test("on a slow device a click is saved and answered in its first frame, and the cards follow", async () => {
  const page = await slowDevice();
  await openRecord(page, recordWith(""));
  expect(await clicking(button(page, "Show my cards"))).toMatchObject({
    prompt: "Take a face-down card from the square.",
    showing: [],
  });
  expect(await clicking(cell(page, "c3"))).toEqual({
    prompt: "You took A♥. Choose a card to lay face up in the gap.",
    cards: 8,
    showing: [".hand"],
    moves: "c3",
  });
  expect(await clicking(button(page, "6 of spades"))).toMatchObject({
    prompt: "Lay 6♠ face up on c3?",
    cards: 9,
  });
  expect(await clicking(button(page, "Confirm"))).toMatchObject({
    prompt: "Your card is laid. End your turn.",
  });
  expect(await clicking(button(page, "End turn"))).toMatchObject({ showing: [], moves: "c3 6S" });
  expect(await hand(page).count()).toBe(0);
});

test("on a slow device no secret is left in the page when the cover comes", async () => {
  const page = await slowDevice();
  await openRecord(page, recordWith("c3"));
  for (const name of ["Show my cards", "6 of spades", "Confirm"])
    await clicking(button(page, name));
  const secrets = [...spellings("AH"), ...spellings("KH"), "Your best"];
  const tracesIn = (html: string) => secrets.filter((secret) => html.includes(secret));
  expect(tracesIn(await page.content())).toContain("ace of hearts");
  expect(tracesIn(await htmlAsCovered(page, () => button(page, "End turn").click()))).toEqual([]);
});

test("on a slow device the last move and the next deal clear the table in their first frame", async () => {
  const page = await slowDevice();
  await openRecord(page, recordWith(`${turningUp(24)} e5`, { rules: { rounds: 2 } }));
  for (const name of ["Show my cards", "Joker", "Confirm"]) await clicking(button(page, name));
  expect(await clicking(button(page, "End turn"))).toMatchObject({
    prompt: "The round is over.",
    showing: [],
  });
  expect(await clicking(button(page, "Next round"))).toMatchObject({ showing: [], moves: "" });
  expect(await page.getByRole("region", { name: "Hand-over" }).count()).toBe(1);
});

test("on a slow device a pass in Hearts is counted down, and the hand goes before the cover comes", async () => {
  const page = await slowDevice();
  await page.goto("#/new/hearts");
  await page.getByLabel("Player 2 is played by").selectOption("");
  await button(page, "Deal").click();
  await clicking(button(page, "Show my cards"));
  for (const [place, words] of ["2 more cards", "1 more card", "Pass "].entries()) {
    const { prompt } = await clicking(hand(page).getByRole("button").nth(place));
    expect(prompt).toContain(words);
  }
  expect(await clicking(button(page, "Pass left"))).toMatchObject({ cards: 13, showing: [] });
  expect(await hand(page).count()).toBe(0);
});

test.each([
  ["a click on a quick device", quickDevice, (control) => control.click()],
  ["a key on a slow device", slowDevice, (control) => control.press("Enter")],
])("%s has the whole move in its first frame", async (_name, device, use) => {
  const page = await device();
  await openRecord(page, recordWith(""));
  await button(page, "Show my cards").click();
  expect(await firstFrame(page, () => use(cell(page, "c3")))).toMatchObject({ cards: 9 });
});

test("a click or a key that comes before the cards have followed is not lost", async () => {
  const page = await slowDevice();
  await openRecord(page, recordWith(""));
  await button(page, "Show my cards").click({ trial: true });
  await page.evaluate(() => (window.requestAnimationFrame = () => 0));
  await button(page, "Show my cards").click();
  await cell(page, "c3").click();
  // The card that was taken has the focus, once it is drawn.
  await page.keyboard.press("Enter");
  expect(await page.getByRole("status").textContent()).toBe("Lay A♥ face up on c3?");
});
