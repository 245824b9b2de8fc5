import { once } from "node:events";
import { appendFileSync, cpSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { expect, inject, onTestFinished, test } from "vitest";
import { consoleOf, expectPage, withBrowser } from "../support/browser.ts";
import { scratchFolder } from "../support/cli.ts";
import { FIRST_MOVES } from "../support/first-move.ts";
import { button, cell, hand, homeButton, presetSettings } from "../support/table-page.ts";

const newPage = withBrowser();

/** Serves a copy of the site from a sub-path of a plain static host. */
async function host() {
  const root = scratchFolder();
  const folder = join(root, "games/gander");
  cpSync("dist/site", folder, { recursive: true });
  const server = createServer(sirv(root, { dev: true })).listen(0, "127.0.0.1");
  await once(server, "listening");
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  return { folder, stop, baseURL: `http://127.0.0.1:${server.address()!["port"]}/games/gander/` };
}

test("the page asks nothing of another origin, and its policy would not let it", async () => {
  const page = await newPage();
  const origins = new Set();
  const complaints = consoleOf(page);
  page.on("request", (request) => origins.add(new URL(request.url()).origin));
  await page.goto("");
  await FIRST_MOVES.ganderpoke(page);
  await button(page, "Inspector").click();
  await page.locator("svg text", { hasText: "Pick from square" }).first().waitFor();
  expect([...origins]).toEqual([new URL(inject("site")).origin]);
  expect(complaints).toEqual([]);

  const { baseURL } = await host();
  const reach = (url) =>
    fetch(url, { mode: "no-cors" }).then(
      () => "reached",
      () => "refused",
    );
  expect(await page.evaluate(reach, baseURL)).toBe("refused");
});

test("from a sub-path it installs, takes an update without a stir, and plays offline", async () => {
  const { baseURL, folder, stop } = await host();
  const page = await newPage({ baseURL, serviceWorkers: "allow" });
  await presetSettings(page, { quickPlay: true, pace: "fast" });
  await page.goto("");
  await expect
    .poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller)), {
      timeout: 30_000,
    })
    .toBe(true);
  const devTools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devTools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  await homeButton(page, "Ganderpoke", "Play the computer").click();
  await cell(page, "c3").waitFor();
  await page.evaluate(() => (document.body.id = "undisturbed"));
  appendFileSync(join(folder, "sw.js"), "\n// A later release.");
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state), {
      timeout: 30_000,
    })
    .toBe("installed");
  await expectPage(page.locator("#undisturbed")).toBeVisible();

  stop();
  await page.goto(page.url().replace("#", "?ref=mail#"));
  await cell(page, "c3").click();
  await hand(page).getByRole("button").first().click();
  await expectPage(page.getByRole("region", { name: "Last moves" })).toContainText("Brent takes");
  await button(page, "Inspector").click();
  await expectPage(page.locator("svg text", { hasText: "Pick from square" }).first()).toBeVisible();
});

test("Back leaves the table for the page before it, and Forward returns to the same move", async () => {
  const page = await newPage();
  await page.goto("");
  await FIRST_MOVES.ganderpoke(page);
  await page.goBack();
  await homeButton(page, "Ganderpoke").waitFor();
  await page.goForward();
  await expectPage(cell(page, "c3")).toHaveAccessibleName("c3, gap");
  await expectPage(hand(page)).toHaveCount(0);
});
