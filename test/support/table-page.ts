import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { expect } from "vitest";

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });

/** One of a game's buttons on the home page. */
export const homeButton = (page: Page, game: string, name = "Choose the table") =>
  page.getByRole("region", { name: game }).getByRole("button", { name });

export const cell = (page: Page, name: string) => button(page, new RegExp(`^${name},`));

export const hand = (page: Page) => page.getByRole("toolbar", { name: "Your hand" });

const WORDS = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace" };
const SUITS = { C: ["clubs", "♣"], D: ["diamonds", "♦"], H: ["hearts", "♥"], S: ["spades", "♠"] };

export const spoken = (card: string) =>
  card === "JK" ? "Joker" : `${WORDS[card[0]] ?? card[0]} of ${SUITS[card[1]][0]}`;

/** Every way in which the page writes a card. */
export const spellings = (card: string) =>
  card === "JK"
    ? ['"JK"', 'data-rank="joker"', '"Joker"', "your Joker"]
    : [
        `"${card}"`,
        spoken(card),
        card[0].replace("T", "10") + SUITS[card[1]][1],
        `data-rank="${card[0]}" data-suit="${card[1]}"`,
      ];

/** Cards in a hand overlap, so a click aims at the corner that shows. */
export const pickCard = (page: Page, card: string) =>
  hand(page)
    .getByRole("button", { name: spoken(card), exact: true })
    .click({ position: { x: 10, y: 24 } });

export async function importRecords(page: Page, ...contents: (object | Buffer)[]) {
  await page.goto("#/games");
  await page.getByLabel("Import").setInputFiles(
    contents.map((content, index) => ({
      name: `game${index + 1}.json`,
      mimeType: "application/json",
      buffer: Buffer.isBuffer(content) ? content : Buffer.from(JSON.stringify(content)),
    })),
  );
}

export async function openRecord(page: Page, record: object) {
  await importRecords(page, record);
  await page.getByRole("status").getByText("Imported").waitFor();
  await page
    .getByRole("link", { name: /^(Continue|Result)$/ })
    .first()
    .click();
}

/** The records in storage, the oldest first. */
export const savedRecords = (page: Page) =>
  page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith("gander:game:"))
      .map((key) => JSON.parse(localStorage[key]))
      .sort((a, b) => a.savedAt - b.savedAt)
      .map((save) => save.record),
  );

export const presetSettings = (page: Page, settings: object) =>
  page.addInitScript(
    (text) => localStorage.setItem("gander:settings", text),
    JSON.stringify(settings),
  );

export async function expectAccessible(page: Page, screen: string) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect(found, screen).toEqual([]);
}

/** Fails if the screen scrolls, or if a control or a card lies outside it. */
export async function expectToFit(page: Page, screen: string) {
  const outside = await page.evaluate(() => {
    const main = document.querySelector("main")!;
    const strays = [...main.querySelectorAll("button, a, .card, h2, table")].filter((element) => {
      const { width, left, top, right, bottom } = element.getBoundingClientRect();
      return width > 0 && (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight);
    });
    const scrolls = main.scrollHeight > main.clientHeight || main.scrollWidth > main.clientWidth;
    return [...(scrolls ? ["the page scrolls"] : []), ...strays.map(({ outerHTML }) => outerHTML)];
  });
  expect(outside, `${screen} at ${JSON.stringify(page.viewportSize())}`).toEqual([]);
}

/** The page's HTML at the instant that the cover arrives, before anything else can catch up. */
export async function htmlAsCovered(page: Page, cover: () => Promise<void>) {
  const watch = await page.evaluateHandle(() => ({
    html: new Promise<string>((resolve) =>
      new MutationObserver(() => {
        if (document.querySelector(".cover")) resolve(document.body.innerHTML);
      }).observe(document.body, { childList: true, subtree: true }),
    ),
  }));
  await cover();
  return watch.evaluate(({ html }) => html);
}
