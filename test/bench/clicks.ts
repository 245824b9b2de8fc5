// How long each click of whole deals takes to move the cards. With BASELINE set to another built
// checkout, that site plays the same deals beside this one, a click each in turn. ONLY picks deals by name.
import { randomMatch } from "../support/records.ts";
import { median, milliseconds, percentile, report } from "./figures.ts";
import { asDealt, closeSite, ganderpoke, hearts, saved, serve, withPage } from "./site.ts";

const FEWEST_CLICKS = 50;

/**
 * Times each click from the button's release to the end of the first frame in which the table has
 * changed. A new prompt alone does not count.
 */
const WATCH_CLICKS = `
  window.times = [];
  const isOnTable = ({ target }) =>
    (target.closest ? target : target.parentElement)?.matches(
      ".game-screen, .game-screen :not([role=status], [role=status] *)",
    );
  addEventListener("click", ({ timeStamp }) => {
    const note = () => times.push(performance.now() - timeStamp);
    const watcher = new MutationObserver((changes) => {
      if (!changes.some(isOnTable)) return;
      watcher.disconnect();
      requestAnimationFrame(() => scheduler.postTask(note, { priority: "user-blocking" }));
    });
    watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
  }, true);`;

/** Where someone following the prompts would click next. It runs in the page. */
function nextClick() {
  const target =
    document.querySelector(".primary[data-next=true]:not([aria-disabled=true])") ??
    document.querySelector(".cell[data-legal=true][aria-label$='face down']") ??
    document.querySelector(".hand [data-legal=true], .own-cards [data-legal=true]") ??
    document.querySelector(".hearts:has(.slots) .own-cards [aria-pressed=false]");
  if (!target) return null;
  const { x, y } = target.getBoundingClientRect();
  return { x: x + 14, y: y + 20, endsDeal: target.closest(".ending") !== null };
}

/** Makes one click each time it is asked, and leaves the page at rest. Ends with their times. */
async function* clicking(page, slowdown: number) {
  const findNext = async () =>
    (await page.waitForFunction(nextClick, null, { polling: 100 })).jsonValue();
  await page.goto("#/play/game");
  await page.evaluate(WATCH_CLICKS);
  const devTools = await page.context().newCDPSession(page);
  let [clicks, isDone] = [0, false];
  while (!isDone) {
    const { x, y, endsDeal } = await findNext();
    // Slowing a page keeps a core busy, so only the page that is being clicked is slowed.
    await devTools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    // A hand arrives, presses and lets go, and each is a frame of its own.
    await page.mouse.move(x, y);
    await page.waitForTimeout(150);
    await page.mouse.click(x, y, { delay: 80 });
    await page.waitForTimeout(400);
    await devTools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    await page.waitForFunction((count) => window.times.length === count, ++clicks);
    await findNext();
    isDone = endsDeal && clicks >= FEWEST_CLICKS;
    yield;
  }
  return page.evaluate("times");
}

/** Opens the record on each site, and gives each site's times. */
async function timeDeal(record, slowdown: number, [site, ...others], players = []) {
  const storage = { "gander:game:game": saved(record), "gander:settings": { pace: "fast" } };
  async function play(page) {
    const all = [...players, clicking(page, slowdown)];
    if (others.length > 0) return timeDeal(record, slowdown, others, all);
    const times = all.map(() => undefined);
    while (times.includes(undefined)) {
      for (const [index, player] of all.entries()) times[index] ??= (await player.next()).value;
    }
    return times;
  }
  return withPage(play, storage, site);
}

const spread = (times) =>
  `${milliseconds(median(times))}, p95 ${milliseconds(percentile(times, 0.95))}`;

const { BASELINE, ONLY = "" } = process.env;
const sites = [undefined, ...(BASELINE ? [await serve(BASELINE)] : [])];
const longMatch = randomMatch(ganderpoke, { rounds: 99 });
const firstHand = asDealt(randomMatch(hearts, {}), 1);
const DEALS = {
  "Ganderpoke, round 1": asDealt(longMatch, 1),
  "Ganderpoke, round 99": asDealt(longMatch, 99),
  "Hearts, four people": firstHand,
  "Hearts, three bots": { ...firstHand, bots: [null, "medium", "medium", "medium"] },
};
for (const [name, record] of Object.entries(DEALS)) {
  if (!new RegExp(ONLY).test(name)) continue;
  for (const slowdown of [1, 4]) {
    const [own, baseline] = await timeDeal(record, slowdown, sites);
    const measure = `Click to cards, ${slowdown > 1 ? `slowed ${slowdown}×, ` : ""}${name}`;
    report(measure, spread(own), baseline && `baseline ${spread(baseline)}`);
  }
}

await closeSite();
