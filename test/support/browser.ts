import { type Browser, type BrowserContextOptions, expect, type Page } from "@playwright/test";
import { afterAll, beforeAll, inject, onTestFinished } from "vitest";
import { launchChromium } from "./chromium.ts";

/** Playwright's `expect`, which waits for the page. */
export const expectPage = expect.configure({ timeout: 15_000 });

/** Call once in a test file. Gives a function that opens the built site in a fresh profile. */
export function withBrowser() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium(inject("chromium"));
  });
  afterAll(() => browser.close());

  return async function newPage(options: BrowserContextOptions = {}, whenDone = onTestFinished) {
    const context = await browser.newContext({
      baseURL: inject("site"),
      viewport: { width: 1366, height: 768 },
      reducedMotion: "reduce",
      serviceWorkers: "block",
      ...options,
    });
    context.setDefaultTimeout(20_000);
    whenDone(() => context.close());
    return context.newPage();
  };
}

/** Collects what the page writes to the console or throws, leaving out Playwright's own notice. */
export function consoleOf(page: Page) {
  const lines: string[] = [];
  page.on("console", (message) => {
    if (!message.text().includes("blocked by Playwright")) lines.push(message.text());
  });
  page.on("pageerror", (error) => lines.push(error.message));
  return lines;
}

/** Lets a test hurry the page's timers. The bots think in real time, so hurrying must not time them out. */
export async function installClock(page: Page) {
  await page.clock.install();
  await page.addInitScript(() => {
    Object.defineProperty(AbortSignal, "timeout", { value: () => new AbortController().signal });
  });
}
