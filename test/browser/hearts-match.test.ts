import type { Page } from "@playwright/test";
import { expect, test } from "vitest";
import { game } from "../../machines/hearts/game.ts";
import { outcomeOf, replay } from "../../machines/record/replay.ts";
import { expectPage, installClock, withBrowser } from "../support/browser.ts";
import { ALL_CARDS } from "../support/hearts.ts";
import { button, hand, homeButton, savedRecords, spellings } from "../support/table-page.ts";

const newPage = withBrowser();

/** The table marks the control that is to be used next. None is marked while others play. */
const nextControl = (page: Page) =>
  page.locator(".live-table [data-next=true]:not([aria-disabled=true])").first();

/** Lets time pass quickly until a person can act, and names what they would press. */
async function waitForTurn(page: Page, look = async () => {}) {
  for (;;) {
    await look();
    if (await nextControl(page).isVisible()) {
      return nextControl(page).evaluate((next) => next.ariaLabel ?? next.textContent);
    }
    await page.clock.fastForward(1500);
  }
}

async function openForm(page: Page, seats: number) {
  await installClock(page);
  await page.goto("./");
  await homeButton(page, "Hearts").click();
  await page.getByLabel("Players", { exact: true }).selectOption(`${seats}`);
  await page.getByLabel("Target score").fill("1");
}

/** The page must name the winners that the referee finds in the saved record. */
async function expectMatchOver(page: Page, seats: number) {
  const [record] = await savedRecords(page);
  const { winners, totals } = outcomeOf(game, replay(game, record));
  expect(totals).toHaveLength(seats);
  expect(winners).not.toEqual([]);
  for (const seat of winners) {
    await expectPage(page.getByRole("heading", { name: /win/ })).toContainText(
      record.players[seat],
    );
  }
  const footer = page.getByRole("table", { name: "Score sheet" }).getByRole("row").last();
  await expectPage(footer.getByRole("cell")).toHaveText(totals.map(String));
  return record;
}

test("one click from home seats a person with three bots, and needs no cover", async () => {
  const page = await newPage({ reducedMotion: "no-preference" });
  await page.goto("./");
  await homeButton(page, "Hearts", "Play the computer").click();
  const cards = hand(page).getByRole("button");
  await expectPage(cards).toHaveCount(13);
  for (const place of [0, 4, 12]) await cards.nth(place).click();
  await button(page, "Pass left").click();
  await expectPage(hand(page).locator("[aria-description*='just received']")).toHaveCount(3);
  await expectPage(page.getByRole("status")).toContainText("Nene passed you");
  expect((await savedRecords(page))[0].bots).toEqual([null, "medium", "medium", "medium"]);
});

test("a match for three is played by touch on a phone, through a reload", async () => {
  const page = await newPage({ viewport: { width: 360, height: 640 }, hasTouch: true });
  await openForm(page, 3);
  await page.getByText("House rules").tap();
  await button(page, "Common rules").tap();
  await button(page, "Deal").tap();

  const cards = hand(page).getByRole("button");
  await expectPage(cards).toHaveCount(17);
  const sides = await cards.evaluateAll((all) =>
    all.flatMap((card) => [card.clientWidth, card.clientHeight]),
  );
  expect(Math.min(...sides)).toBeGreaterThanOrEqual(34);

  await cards.nth(3).tap();
  await cards.nth(16).tap();
  await page.reload();
  await expectPage(hand(page).getByRole("button", { pressed: true })).toHaveCount(2);
  await cards.nth(9).tap();
  for (let name; (name = await waitForTurn(page)) !== "Play again";) {
    await button(page, name).tap();
  }
  const { rules } = await expectMatchOver(page, 3);
  expect(rules).toMatchObject({ moon: "add", queenLeadsFreely: true, target: 1 });
});

test("a match for four is set up and played by keyboard alone", async () => {
  const page = await newPage();
  const { keyboard } = page;
  async function tabTo(control) {
    await control.waitFor();
    for (let tabs = 0; tabs < 30; tabs++) {
      if (await control.evaluate((element) => element === document.activeElement)) return;
      await keyboard.press("Tab");
    }
    throw new Error(`Tab does not reach ${control}`);
  }
  await installClock(page);
  await page.goto("./");
  await tabTo(homeButton(page, "Hearts"));
  await keyboard.press("Enter");
  await tabTo(page.getByLabel("Target score"));
  await keyboard.type("1\n");

  for (let name; (name = await waitForTurn(page)) !== "Play again";) {
    // The focus goes to the next control by itself.
    await expectPage(button(page, name)).toBeFocused();
    const isChoosing = await page.getByRole("status").getByText("Choose 3 cards").isVisible();
    const keys = isChoosing ? ["Space", "ArrowRight", "Space", "End", "Space"] : ["Enter"];
    for (const key of keys) await keyboard.press(key);
  }
  await expectMatchOver(page, 4);
});

/** The cards that a seat has been shown in the last deal of a record, which passes left. */
function seenBy(seat: number | null, record): string[] {
  const seats = record.players.length;
  const { hands, moves } = record.deals.at(-1);
  const made = moves.split(" ");
  const played = made.slice(3 * seats);
  if (played.length === 52 - (52 % seats)) return ALL_CARDS;
  if (seat === null) return played;
  const giver = (seat + seats - 1) % seats;
  const received = made.length >= 3 * seats ? made.slice(3 * giver, 3 * giver + 3) : [];
  const { tricks } = game.view(replay(game, record) as never, "public");
  const remainder = ALL_CARDS.filter((card) => !hands.join(" ").includes(card));
  const taken = tricks[0]?.winner === seat ? remainder : [];
  return [...hands[seat].split(" "), ...received, ...played, ...taken];
}

test("two people and three bots finish a match, and neither sees the other's cards", async () => {
  const page = await newPage({ reducedMotion: "no-preference" });
  const logged: string[] = [];
  page.on("console", (message) => logged.push(message.text()));
  await openForm(page, 5);
  await page.getByLabel("Player 3 is played by").selectOption("");
  await page.getByText("House rules").click();
  // With these a moon cannot prolong the match.
  await button(page, "Common rules").click();
  await button(page, "Deal").click();
  await page.getByRole("region", { name: "Hand-over" }).waitFor();

  let looking: number | null = null;
  async function expectNoLeak() {
    const tree = await page.locator("body").ariaSnapshot();
    const html = await page.content();
    const [record] = await savedRecords(page);
    const findIn = (text: string) => {
      const seen = seenBy(text.includes("Hand-over") ? null : looking, record);
      const named = ALL_CARDS.filter((card) => spellings(card).some((form) => text.includes(form)));
      expect(named.filter((card) => !seen.includes(card))).toEqual([]);
      return named;
    };
    findIn([tree, page.url(), ...logged].join("\n"));
    const named = findIn(html);
    // The same search finds the cards that should be there.
    expect(named.length).toBeGreaterThanOrEqual(Number(html.includes("Your hand")));
    // No back can be followed from one place to another.
    expect(html).not.toMatch(/card back[^>]*data-motion/);
  }

  const lifted = new Set();
  for (let name; (name = await waitForTurn(page, expectNoLeak)) !== "Play again";) {
    if (name === "Show my cards") {
      const greeting = await page.getByRole("heading", { name: /your turn/ }).textContent();
      looking = greeting!.startsWith("Player 1") ? 0 : 2;
      lifted.add(looking);
    }
    const unchosen = hand(page)
      .getByRole("button", { pressed: false })
      .and(page.locator("[aria-pressed]"));
    const isChoosing = !name.startsWith("Pass") && (await unchosen.count()) > 0;
    await (isChoosing ? unchosen.first() : button(page, name)).press("Enter");
  }
  expect(lifted).toEqual(new Set([0, 2]));
  await expectMatchOver(page, 5);
});
