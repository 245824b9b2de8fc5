import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { button, cell, hand, homeButton } from "./table-page.ts";

/** From the home page to the first move of each game. */
export const FIRST_MOVES = {
  async ganderpoke(page: Page) {
    await homeButton(page, "Ganderpoke").click();
    await button(page, "Deal").click();
    await button(page, "Show my cards").click();
    await cell(page, "c3").click();
  },
  async hearts(page: Page) {
    await homeButton(page, "Hearts", "Play the computer").click();
    await hand(page).getByRole("button").last().click();
  },
};

/** The gzipped bytes of all the JavaScript that the page loads on the way. */
export async function scriptBytesUntil(page: Page, play: (page: Page) => Promise<void>) {
  const scripts: Promise<Buffer>[] = [];
  page.on("response", (response) => {
    if (response.url().endsWith(".js")) scripts.push(response.body());
  });
  await page.goto("");
  await play(page);
  return (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
}
