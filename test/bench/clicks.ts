// Every click of whole deals, from the first after loading to one that puts the scores away.
import { randomMatch } from "../support/records.ts";
import { median, milliseconds, percentile, report } from "./figures.ts";
import { asDealt, closeSite, ganderpoke, hearts, saved, withPage } from "./site.ts";

const FEWEST_CLICKS = 50;

/**
 * Times each click from the button's release to the end of two frames: the next, and the first
 * in which the table is not behind. They are one frame on a quick device.
 */
const WATCH_CLICKS = `
  window.clicks = [];
  const has = (selector) => document.querySelector(selector) !== null;
  const says = () => (document.querySelector("[role=status]") ?? document.body).textContent;
  addEventListener("pointerdown", () => clicks.push({ said: says() }), true);
  addEventListener("click", ({ timeStamp }) => requestAnimationFrame(function look() {
    const click = clicks.at(-1);
    const isBehind = has("[data-behind=true]");
    if (isBehind) requestAnimationFrame(look);
    scheduler.postTask(() => {
      click.paint ??= performance.now() - timeStamp;
      if (!isBehind) click.cards = performance.now() - timeStamp;
      click.isAnswered ??= says() !== click.said || has("[data-clearing=true]");
    }, { priority: "user-blocking" });
  }));`;

/** Where someone following the prompts would click next. It runs in the page. */
function nextClick() {
  const target =
    document.querySelector(".primary[data-next=true]:not([aria-disabled=true])") ??
    document.querySelector(".cell[data-legal=true][aria-label$='face down']") ??
    document.querySelector(".hand [data-legal=true], .own-cards [data-legal=true]") ??
    document.querySelector(".hearts:has(.slots) .own-cards [aria-pressed=false]");
  if (!target) return null;
  const { x, y } = target.getBoundingClientRect();
  return { x, y, endsDeal: target.closest(".ending") !== null };
}

async function timeClicks(page, slowdown: number, findNext) {
  await page.evaluate(WATCH_CLICKS);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await devTools.send("Performance.enable");
  const scriptMs = async () =>
    1000 *
    (await devTools.send("Performance.getMetrics")).metrics.find(
      ({ name }) => name === "ScriptDuration",
    ).value;
  const scripts = [];
  for (let box; scripts.length < FEWEST_CLICKS || !box.endsDeal;) {
    box = await findNext();
    // A hand arrives, presses and lets go, and each is a frame of its own.
    await page.mouse.move(box.x + 14, box.y + 20);
    await page.waitForTimeout(200);
    const before = await scriptMs();
    await page.mouse.click(box.x + 14, box.y + 20, { delay: 80 });
    await page.waitForTimeout(150);
    scripts.push((await scriptMs()) - before);
    await page.waitForTimeout(200);
  }
  const clicks = await page.evaluate("clicks");
  // A frame that shows nothing new is no answer, however soon it comes.
  if (!clicks.every(({ isAnswered }) => isAnswered))
    throw new Error("A first frame showed nothing");
  return {
    scripts,
    paints: clicks.map(({ paint }) => paint),
    cards: clicks.map(({ cards }) => cards),
  };
}

const timeDeal = (record, slowdown: number) =>
  withPage(
    async (page) => {
      await page.goto("#/play/game");
      return timeClicks(page, slowdown, async () =>
        (await page.waitForFunction(nextClick, null, { polling: 100 })).jsonValue(),
      );
    },
    { "gander:game:game": saved(record), "gander:settings": { pace: "fast" } },
  );

const spread = (times) =>
  `${milliseconds(median(times))}, p95 ${milliseconds(percentile(times, 0.95))}`;

const bare = await withPage(async (page) => {
  await page.setContent(`<button style="padding: 3em" onclick="innerText++">0</button>`);
  return timeClicks(page, 4, () => ({ x: 10, y: 10, endsDeal: true }));
});
report("Click to paint, slowed 4×, a page of one button", spread(bare.paints));

const longMatch = randomMatch(ganderpoke, { rounds: 99 });
const firstHand = asDealt(randomMatch(hearts, {}), 1);
const DEALS = {
  "Ganderpoke, round 1": asDealt(longMatch, 1),
  "Ganderpoke, round 99": asDealt(longMatch, 99),
  "Hearts, four people": firstHand,
  "Hearts, three bots": { ...firstHand, bots: [null, "medium", "medium", "medium"] },
};
for (const [name, record] of Object.entries(DEALS)) {
  const usual = await timeDeal(record, 1);
  const slowed = await timeDeal(record, 4);
  // Bots pass at once, so their nine moves fall within the script that follows a person's pass.
  if (record.bots) report(`Script a click and the replies, ${name}`, spread(usual.scripts));
  else report(`Script a click, ${name}`, spread(usual.scripts), "p95 under 16 ms");
  report(`Click to paint, ${name}`, spread(usual.paints));
  report(`Click to cards, ${name}`, spread(usual.cards));
  report(`Click to paint, slowed 4×, ${name}`, spread(slowed.paints), "p95 under 50 ms");
  report(`Click to cards, slowed 4×, ${name}`, spread(slowed.cards));
}

await closeSite();
