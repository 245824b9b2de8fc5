// A short match of each game against the computer, with real clicks, in engines other than Chromium's.
import { mkdirSync, writeFileSync } from "node:fs";
import { By, error, Key, until } from "selenium-webdriver";
import { afterAll, beforeAll, describe, expect, inject, test } from "vitest";
import { replay } from "../../machines/record/replay.ts";
import { checkRecord } from "../../machines/record/schema.ts";
import { loadGame } from "../../src/games/load.ts";
import { ENGINES, launch } from "./engines.ts";

const PATIENCE_MS = 60_000;
const PICTURES = "reports/other-browsers";
const GAMES = [
  { id: "ganderpoke", title: "Ganderpoke", rule: "Number of rounds" },
  { id: "hearts", title: "Hearts", rule: "Target score" },
];

/** What to press next, the most wanted first. Turning up face-down cards brings a round to its end. */
const NEXT = [
  ".ending",
  ".button[data-next=true]",
  ".cell[data-legal=true]:has(.back)",
  "[role=toolbar] [data-next=true]:not([aria-pressed=true])",
  "[role=toolbar] [aria-pressed=false]:is(.hearts *)",
];

describe.each(Object.keys(ENGINES))("%s", (engine) => {
  let driver;
  let close;
  beforeAll(async () => {
    driver = await launch(engine, (callback) => (close = callback));
    await driver.manage().window().setRect({ width: 1280, height: 860 });
    mkdirSync(PICTURES, { recursive: true });
  });
  afterAll(() => close?.());

  const find = (xpath: string) => driver.wait(until.elementLocated(By.xpath(xpath)), PATIENCE_MS);
  async function photograph(name: string) {
    await driver.executeScript("document.getAnimations().forEach((each) => each.finish())");
    writeFileSync(`${PICTURES}/${engine}-${name}.png`, await driver.takeScreenshot(), "base64");
  }

  /** Presses the next thing. Returns false once the deal is scored. */
  async function pressNext() {
    const [selector, element] = await driver.wait(
      () =>
        driver.executeScript(
          `const found = arguments[0].find((selector) => document.querySelector(selector));
           return found && [found, document.querySelector(found)];`,
          NEXT,
        ),
      PATIENCE_MS,
    );
    if (selector === ".ending") return false;
    await element.click().catch((fault) => {
      // A card in flight may be in the way, or have just gone.
      const passing = [error.StaleElementReferenceError, error.ElementClickInterceptedError];
      if (!passing.some((kind) => fault instanceof kind)) throw fault;
    });
    return true;
  }

  test.for(GAMES)("plays $title to its end, through a reload", async ({ id, title, rule }) => {
    await driver.get(inject("site"));
    await driver.executeScript(
      `localStorage.clear(); localStorage["gander:settings"] = '{"pace":"fast"}';`,
    );
    await driver.navigate().refresh();
    const choose = await find(`//section[@aria-label="${title}"]//button[.="Choose the table"]`);
    await photograph("home");
    await choose.click();
    const opponent = '//select[@aria-label="Player 2 is played by"]/option[@value="medium"]';
    await (await find(opponent)).click();
    const field = await find(`//input[@id=//label[.="${rule}"]/@for]`);
    await field.sendKeys(Key.END, Key.BACK_SPACE.repeat(3), "1", Key.ENTER);

    for (let press = 0; press < 7; press++) await pressNext();
    await driver.navigate().refresh();
    await find('//*[@role="toolbar"]');
    await photograph(id);
    while (await pressNext());
    await photograph(`${id}-scored`);

    const saved = await driver.executeScript(
      `return localStorage["gander:game:" + location.hash.split("/")[2]]`,
    );
    const record = checkRecord(JSON.parse(saved).record);
    const { scores } = replay(await loadGame(id), record).context;
    const shown = await driver.executeScript(
      `return [...document.querySelectorAll(".score-sheet tbody td")].map((cell) => Number(cell.textContent))`,
    );
    expect(scores).toHaveLength(1);
    expect(shown).toEqual(scores[0]);
  });
});
