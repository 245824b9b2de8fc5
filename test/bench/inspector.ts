// Each figure is given as the clock has it and as main-thread CPU time, which a busy machine disturbs less.
import { replay } from "../../machines/record/replay.ts";
import { tab } from "../support/inspector-page.ts";
import { randomMatch } from "../support/records.ts";
import { button } from "../support/table-page.ts";
import { median, milliseconds, percentile, report } from "./figures.ts";
import { asDealt, closeSite, ganderpoke, hearts, saved, withPage } from "./site.ts";

/** The save of a match that has just dealt again after at least so many events. */
function savedAfter(game, rules: object, events: number) {
  const whole = randomMatch(game, rules);
  const dealAt = [];
  replay(game, whole, ({ after }) => dealAt.push(after.context.earlierDeals.length));
  return saved(asDealt(whole, dealAt[events] + 2));
}

const withMatch = (save, work) =>
  withPage(async (page) => work(page, await openTable(page)), { "gander:game:game": save });

async function openTable(page) {
  await page.goto("#/play/game");
  await button(page, "Show my cards").click({ timeout: 120_000 });
  await page.waitForTimeout(1000);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
  const cpuTime = async () =>
    (await devTools.send("Performance.getMetrics")).metrics.find(
      ({ name }) => name === "TaskDuration",
    )!.value * 1000;

  /** Runs a script in the page, and times it to the frame after a selector matches. */
  return async function time(script: string, selector = "body") {
    const before = await cpuTime();
    const clock = await page.evaluate(`(async () => {
      const began = performance.now();
      ${script};
      do await new Promise(requestAnimationFrame);
      while (!${find(selector)});
      await new Promise((painted) => setTimeout(painted));
      return performance.now() - began;
    })()`);
    return { clock, cpu: (await cpuTime()) - before };
  };
}

/** A script that finds an element in the page, or in the inspector's shadow root. */
const find = (selector: string) =>
  `[document, document.querySelector(".inspector-pane")?.shadowRoot]
    .map((root) => root?.querySelector(${JSON.stringify(selector)})).find(Boolean)`;
const click = (selector: string) => `${find(selector)}.click()`;
const OPEN = [click("[aria-label=Inspector]"), ".viewport [data-active]"];
const p95 = (values: number[]) => percentile(values, 0.95);

function summarise(measure: string, times, average) {
  const [clock, cpu] = ["clock", "cpu"].map((kind) =>
    milliseconds(average(times.map((time) => time[kind]))),
  );
  report(measure, `${clock}, CPU ${cpu}`);
}

const SHORT = savedAfter(ganderpoke, {}, 0);
const LONG = savedAfter(hearts, { target: 1000 }, 10_000);

for (const [name, save] of Object.entries({
  "Ganderpoke, round 2": SHORT,
  "10,000 events": LONG,
})) {
  const times = [];
  for (let run = 0; run < 5; run++)
    await withMatch(save, async (_page, time) => times.push(await time(...OPEN)));
  summarise(`Click to first chart, median, ${name}`, times, median);
}

await withMatch(LONG, async (page, time) => {
  async function repeat(measure: string, scriptFor: (count: number) => string) {
    const times = [];
    for (let count = 0; count < 40; count++) times.push(await time(scriptFor(count)));
    summarise(`${measure}, p95, 10,000 events`, times, p95);
  }
  await time(...OPEN);
  await tab(page, "History").click();
  await repeat("Choosing a card", () => click("[aria-label='Your hand'] button"));
  await repeat("Scrolling the log a page", () => `${find(".history")}.scrollTop -= 600`);

  await button(page, "Open in the sandbox").click();
  await button(page, "A copy of this match").click();
  await button(page, "Reveal the match").click();
  await page.locator(".sandbox-stage .game-screen").waitFor();
  await repeat(
    "Scrubbing with the table following",
    (count) => `const slider = ${find(".playback input")};
      slider.valueAsNumber = ${100 + count * 247};
      slider.dispatchEvent(new Event("input", { bubbles: true }))`,
  );
  const counted = await time(click(".overlays button:nth-child(2)"), "[data-covered]");
  summarise("Counting coverage in 8 ms slices, 10,000 events", [counted], median);
});

await closeSite();
