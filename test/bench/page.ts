// The built page in Chromium, with motion on.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { loadGame } from "../../machines/games.ts";
import { replay } from "../../machines/record/replay.ts";
import { saveOf } from "../../src/saves/store.ts";
import { launchChromium } from "../support/chromium.ts";
import { FIRST_MOVES, scriptBytesUntil } from "../support/first-move.ts";
import { randomMatch } from "../support/records.ts";
import { median, milliseconds, percentile, report } from "./figures.ts";

const server = spawn(process.execPath, ["dist/node/gander.js", "play", "--port", "0"]);
const baseURL = /http\S+/.exec(String(await once(server.stdout, "data")))![0];
const browser = await launchChromium();

async function withPage(work, storage = {}) {
  const localStorage = Object.entries(storage).map(([name, value]) => ({
    name,
    value: JSON.stringify(value),
  }));
  const storageState = {
    cookies: [],
    origins: [{ origin: new URL(baseURL).origin, localStorage }],
  };
  const viewport = { width: 1366, height: 768 };
  const context = await browser.newContext({
    baseURL,
    viewport,
    storageState,
    serviceWorkers: "block",
  });
  const result = await work(await context.newPage());
  await context.close();
  return result;
}

const [ganderpoke, hearts] = await Promise.all([loadGame("ganderpoke"), loadGame("hearts")]);
const saved = (record) =>
  saveOf(record, replay(record.game === "hearts" ? hearts : ganderpoke, record));
const withLastDealUnplayed = (record) => ({
  ...record,
  deals: record.deals.with(-1, { ...record.deals.at(-1), moves: "" }),
});

/** A click is painted once the frame after it has been drawn. */
const WATCH_CLICKS = `
  window.paints = [];
  addEventListener("click", ({ timeStamp }) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => paints.push(performance.now() - timeStamp);
    port2.postMessage(0);
  }), true);`;

/** Makes whichever move the table offers next, as someone following the prompts would. */
async function timeClicks(page, slowdown: number) {
  await page.addInitScript(WATCH_CLICKS);
  await page.goto("#/play/game");
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await devTools.send("Performance.enable");
  const scriptMs = async () =>
    1000 *
    (await devTools.send("Performance.getMetrics")).metrics.find(
      ({ name }) => name === "ScriptDuration",
    ).value;
  const scripts = [];
  const offers = "button.primary[data-next=true]:not([aria-disabled=true], :disabled)";
  const cards = page.locator(
    "button[data-legal=true]:not([aria-pressed=true]), .own-cards [aria-pressed=false]",
  );
  for (let click = 0; click < 40; click++) {
    await page.locator(offers).or(cards).first().waitFor();
    const target = (await page.locator(offers).count()) > 0 ? page.locator(offers) : cards.last();
    const { x, y } = await target.boundingBox();
    const before = await scriptMs();
    await page.mouse.click(x + 14, y + 20);
    await page.waitForTimeout(380);
    scripts.push((await scriptMs()) - before);
  }
  return { scripts, paints: await page.evaluate("paints") };
}

/** From following a link on the home page until the frame after the element appears. */
async function timeToSee(page, address: string, selector: string) {
  await page.addInitScript(`
    window.seen = new Promise((resolve) => new MutationObserver(() => {
      if (document.querySelector(${JSON.stringify(selector)})) requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    }).observe(document, { childList: true, subtree: true, attributeFilter: ["data-done"] }));`);
  await page.goto("");
  await page.getByRole("link", { name: "Saved games" }).waitFor();
  await page.waitForTimeout(500);
  const began = await page.evaluate((hash) => ((location.hash = hash), performance.now()), address);
  return (await page.evaluate("seen")) - began;
}

async function timeOpening(measure: string, storage, address: string, selector: string) {
  const runs = [];
  for (let run = 0; run < 7; run++)
    runs.push(await withPage((page) => timeToSee(page, address, selector), storage));
  report(measure, milliseconds(median(runs)), "under 200 ms");
}

for (const [id, play] of Object.entries(FIRST_MOVES)) {
  const bytes = await withPage((page) => scriptBytesUntil(page, play));
  report(
    `JavaScript before the first move, ${id}`,
    `${(bytes / 1000).toFixed(1)} kB`,
    "at most 108 kB",
  );
}

const longMatch = withLastDealUnplayed(randomMatch(ganderpoke, { rounds: 99 }));
const heartsMatch = randomMatch(hearts, {});
const spread = (times) =>
  `${milliseconds(median(times))}, p95 ${milliseconds(percentile(times, 0.95))}`;
const MATCHES = {
  "Ganderpoke, round 1": withLastDealUnplayed({ ...longMatch, deals: longMatch.deals.slice(0, 1) }),
  "Ganderpoke, round 99": longMatch,
  "Hearts, four people": withLastDealUnplayed({
    ...heartsMatch,
    deals: heartsMatch.deals.slice(0, 1),
  }),
};
for (const [name, record] of Object.entries(MATCHES)) {
  const storage = { "gander:game:game": saved(record), "gander:settings": { pace: "fast" } };
  const usual = await withPage((page) => timeClicks(page, 1), storage);
  const slowed = await withPage((page) => timeClicks(page, 4), storage);
  report(`Script a click, ${name}`, spread(usual.scripts), "p95 under 16 ms");
  report(`Click to paint, ${name}`, spread(usual.paints));
  report(`Click to paint, slowed 4×, ${name}`, spread(slowed.paints), "p95 under 50 ms");
}

const library = Array.from({ length: 1000 }, (_game, index) => [
  `gander:game:${index}`,
  saved(index % 4 ? randomMatch(ganderpoke, {}, index) : heartsMatch),
]);
await timeOpening(
  "Opening the list of 1,000 saved games",
  Object.fromEntries(library),
  "#/games",
  ".saved-games li",
);
await timeOpening(
  "Resuming a 99-round match",
  { "gander:game:game": saved(longMatch) },
  "#/play/game",
  ".cover",
);

for (const record of [randomMatch(ganderpoke, { rounds: 1 }), heartsMatch]) {
  const storage = { "gander:game:game": saved(record) };
  const review = (page) => timeToSee(page, "#/review/game", ".progress[data-done=true]");
  const runs = [];
  for (let run = 0; run < 3; run++) runs.push(await withPage(review, storage));
  report(
    `Reviewing a deal of ${record.game}, every seat`,
    milliseconds(median(runs)),
    "within 5 s",
  );
}

await browser.close();
server.kill();
