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

/** Script runs from the click to React's commit; the paint is done once the next frame has been drawn. */
const WATCH_CLICKS = `
  window.clicks = [];
  addEventListener("click", ({ timeStamp }) => {
    const click = { began: performance.now() };
    addEventListener("click", () => (click.script = performance.now() - click.began), { once: true });
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => clicks.push({ ...click, paint: performance.now() - timeStamp });
      port2.postMessage(0);
    });
  }, true);`;

/** Makes whichever move the table offers next, as someone following the prompts would. */
async function timeClicks(page, slowdown: number) {
  await page.addInitScript(WATCH_CLICKS);
  await page.goto("#/play/game");
  await (
    await page.context().newCDPSession(page)
  ).send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  const offers = "button.primary[data-next=true]:not([aria-disabled=true], :disabled)";
  const cards = page.locator("button[data-legal=true]:not([aria-pressed=true]), .own-cards [aria-pressed=false]");
  for (let click = 0; click < 60; click++) {
    await page.locator(offers).or(cards).first().waitFor();
    const target = (await page.locator(offers).count()) > 0 ? page.locator(offers) : cards.last();
    const { x, y } = await target.boundingBox();
    await page.mouse.click(x + 14, y + 20);
    await page.waitForTimeout(450);
  }
  return page.evaluate("clicks");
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
  const worst = async (slowdown, part) =>
    milliseconds(
      percentile(
        (await withPage((page) => timeClicks(page, slowdown), storage)).map((click) => click[part]),
        0.95,
      ),
    );
  report(`Script a click, p95, ${name}`, await worst(1, "script"), "under 16 ms");
  report(`Click to paint, slowed 4×, p95, ${name}`, await worst(4, "paint"), "under 50 ms");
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
