// What the page downloads, and how soon its screens open.
import { FIRST_MOVES, scriptBytesUntil } from "../support/first-move.ts";
import { randomMatch } from "../support/records.ts";
import { median, milliseconds, report } from "./figures.ts";
import { asDealt, closeSite, ganderpoke, hearts, saved, withPage } from "./site.ts";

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
    "under 130 kB",
  );
}

const longMatch = asDealt(randomMatch(ganderpoke, { rounds: 99 }), 99);
const heartsMatch = randomMatch(hearts, {});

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

const heartsHand = { ...heartsMatch, deals: heartsMatch.deals.slice(0, 1) };
for (const record of [randomMatch(ganderpoke, { rounds: 1 }), heartsHand]) {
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

await closeSite();
