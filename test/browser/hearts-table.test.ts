import type { Page } from "@playwright/test";
import { expect, test } from "vitest";
import { game } from "../../machines/hearts/game.ts";
import { recordOf } from "../../machines/record/record.ts";
import { saveOf } from "../../src/saves/store.ts";
import { expectPage, installClock, withBrowser } from "../support/browser.ts";
import { A_SUIT_EACH, HOLD, Match, MIXED, QUEEN_LEFT_OVER } from "../support/hearts.ts";
import {
  button,
  expectAccessible,
  expectToFit,
  hand,
  homeButton,
  htmlAsCovered,
  pickCard,
  spoken,
} from "../support/table-page.ts";

const newPage = withBrowser();
const SIZES = [
  { width: 360, height: 640 },
  { width: 820, height: 1180 },
  { width: 1366, height: 768 },
  { width: 1920, height: 1080 },
];

let opened = 0;

/** Opens a match as a saved game. Unless told otherwise, the seat to move is the only person. */
async function open(page: Page, match: Match, changes: object = {}, route = "play") {
  const { context } = match.state;
  const bots = context.players.map((_name, seat) => (seat === context.turn ? null : "easy"));
  const save = saveOf({ ...recordOf(game, context), bots, ...changes }, match.snapshot);
  if (page.url() === "about:blank") await page.goto("./");
  await page.evaluate(() => (location.hash = "#/"));
  await homeButton(page, "Hearts", "Play the computer").waitFor();
  await page.evaluate(
    ([id, text, route]) => {
      localStorage.setItem(`gander:game:${id}`, text!);
      location.hash = `#/${route}/${id}`;
    },
    [`game${opened++}`, JSON.stringify(save), route],
  );
  await page
    .getByRole("list", { name: "Players" })
    .or(button(page, "Last trick"))
    .first()
    .waitFor();
}

const play = (page: Page, card: string) => button(page, spoken(card)).click();
const status = (page: Page) => page.getByRole("status");
const shedPoints = (legal: string[]) => legal.find((card) => /QS|H/.test(card)) ?? legal.at(-1)!;

/** A late trick that wants one more card. */
function lateInTrick(seats: number) {
  const match = new Match(seats);
  const { length } = match.state.context.players;
  for (let move = 1; move < 7 * length; move++) match.play(shedPoints(match.legal));
  return match;
}

test("the cards passed and received go in the same instant that the cover comes", async () => {
  const page = await newPage();
  await open(page, lateInTrick(4), { bots: [] });
  await button(page, "Show my cards").click();
  await expectPage(page.getByRole("list", { name: "This hand" })).toContainText("Received");
  const html = await htmlAsCovered(page, () => button(page, "Hide my cards").click());
  expect(html).not.toMatch(/Passed|Received/);
});

test("with two people and bots, a hand and its pass go as the card lands", async () => {
  const page = await newPage();
  await installClock(page);
  const match = lateInTrick(4);
  match.play(match.legal[0]);
  const { turn } = match.state.context;
  const bots = [0, 1, 2, 3].map((seat) => (seat % 2 === turn % 2 ? null : "easy"));
  await open(page, match, { bots });
  await button(page, "Show my cards").click();
  await page.clock.pauseAt(Date.now() + 60_000);
  await expectPage(page.getByRole("list", { name: "This hand" })).toContainText("Received");
  await pickCard(page, match.legal[0]);
  await expectPage(hand(page)).toHaveCount(0);
  await expectPage(page.getByRole("list", { name: "Trick" }).getByRole("listitem")).toHaveCount(1);
  expect(await page.content()).not.toMatch(/Passed|Received|Hand-over/);
});

test("playable cards are marked, and another says which rule forbids it", async () => {
  const page = await newPage();
  await open(page, new Match(MIXED, HOLD).playAll("2C 3C 4C KC"));
  const facts = page.getByRole("list", { name: "This hand" });
  await expectPage(facts).toHaveText(/No pass.*Hearts not broken/);
  const marked = hand(page).locator("[aria-description='can be played']");
  await expectPage(marked).toHaveCount(9);
  await play(page, "JH");
  await expectPage(status(page)).toContainText("cannot be led until a heart or Q♠ has been played");
  await expectPage(hand(page).getByRole("button")).toHaveCount(12);
});

test("a finished trick is announced, stays to be read, and can be seen again", async () => {
  const page = await newPage();
  await installClock(page);
  await open(page, new Match(MIXED, HOLD).playAll("2C 3C 4C"));
  await page.clock.pauseAt(Date.now() + 60_000);
  await play(page, "KC");
  const trick = page.getByRole("list", { name: "Trick" }).getByRole("listitem");
  await page.clock.runFor(1200);
  await expectPage(trick).toHaveCount(4);
  await expectPage(page.getByRole("log")).toContainText(
    "Dot plays the king of clubs.Dot takes the trick.",
  );
  await page.clock.resume();
  await expectPage(trick).toHaveCount(0);
  await button(page, "Last trick").click();
  await expectPage(page.getByRole("dialog").getByRole("listitem")).toContainText([
    "Ada: 2 of clubs",
    "Ben: 3 of clubs",
    "Cy: 4 of clubs",
    "Dot: king of clubs",
  ]);
});

test("a played card flies from its place in the hand", async () => {
  const page = await newPage({ reducedMotion: "no-preference" });
  await open(page, new Match(MIXED, HOLD).playAll("2C 3C 4C KC"));
  const [before, after] = await button(page, spoken("AS")).evaluate(async (control) => {
    await Promise.all(document.getAnimations().map(({ finished }) => finished));
    const centre = () => {
      const card = document.querySelector("[data-motion=AS]")!;
      for (const flight of card.getAnimations())
        flight.currentTime = flight.effect!.getTiming().delay!;
      const { x, y, width, height } = card.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2, isHeld: Boolean(card.closest("button")) };
    };
    const start = centre();
    (control as HTMLElement).click();
    await new Promise(requestAnimationFrame);
    return [start, centre()];
  });
  expect([before!.isHeld, after!.isHeld]).toEqual([true, false]);
  expect(Math.hypot(after!.x - before!.x, after!.y - before!.y)).toBeLessThan(25);
});

test("the page is the same whatever the remainder, except to its taker", async () => {
  const page = await newPage();
  const harmless = QUEEN_LEFT_OVER.with(0, "C:23456789TJQKA S:TJQK");
  const pages: string[] = [];
  for (const hands of [QUEEN_LEFT_OVER, harmless]) {
    await open(page, new Match(hands, HOLD).playAll("2C 2D 6S 3C"));
    pages.push(await page.getByRole("main").innerHTML());
  }
  expect(pages[0]).toBe(pages[1]);

  await open(page, new Match(QUEEN_LEFT_OVER, HOLD).playAll("2C 2D 6S"));
  await expectPage(status(page)).toContainText("You took the remainder: Q♠");
  await expectPage(page.getByRole("listitem").filter({ hasText: "in all" }).first()).toContainText(
    "13 this hand",
  );
});

test("the hand can be finished once no points are left", async () => {
  const page = await newPage();
  let match: Match;
  let seed = 0;
  do {
    match = new Match(4, HOLD, ++seed);
    while (match.view(0).phase === "playing" && !match.view(0).mayFinish) {
      match.play(shedPoints(match.legal));
    }
  } while (!match.view(0).mayFinish);
  await open(page, match);
  await button(page, "Finish the hand").click();
  const row = page.getByRole("table", { name: "Score sheet" }).getByRole("row").nth(1);
  const [scores] = match.playOut().state.context.scores;
  await expectPage(row.getByRole("cell")).toHaveText(scores!.map(String));
});

test("a replay draws every hand face up", async () => {
  const page = await newPage();
  await open(page, new Match(5).playOut(), {}, "replay");
  await expectPage(page.getByRole("img", { name: / holds / })).toHaveCount(5);
  await expectPage(page.locator(".game-screen [data-rank]")).toHaveCount(52);
});

/** The plates, the trick, the face-up hands and the tools must keep clear of each other. */
const overlaps = (page: Page) =>
  page.evaluate(() => {
    const parts = [
      ...document.querySelectorAll(
        ".nameplate, .face-up .card, .trick[aria-hidden=false] li, .passing, .tools > button, .facts, .cue p, .cover, .papers > *, .ending",
      ),
    ];
    const overlap = (a: DOMRect, b: DOMRect) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 4 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 4;
    return parts.flatMap((a, index) =>
      parts
        .slice(index + 1)
        .filter((b) => overlap(a.getBoundingClientRect(), b.getBoundingClientRect()))
        .map((b) => `${a.className} ${a.textContent} / ${b.className} ${b.textContent}`),
    );
  });

test.each([3, 4, 5, 6])("a table of %i fits every size of screen", async (seats) => {
  const page = await newPage();
  const players = Array.from({ length: seats }, (_name, seat) => `${"W".repeat(19)}${seat}`);
  const over = new Match(seats, { target: 20 });
  while (!over.playOut().snapshot.hasTag("matchOver")) over.nextDeal();
  const screens = {
    pass: () => open(page, new Match(seats), { players }),
    trick: () => open(page, lateInTrick(seats), { players }),
    cover: () => open(page, lateInTrick(seats), { players, bots: [] }),
    result: () => open(page, over, { players }),
    async replay() {
      await open(page, over, { players }, "replay");
      await page.getByRole("slider").fill(`${4 * seats}`);
    },
  };
  for (const [screen, show] of Object.entries(screens)) {
    await show();
    for (const size of SIZES) {
      await page.setViewportSize(size);
      await expectToFit(page, screen);
      expect(await overlaps(page), `${screen} at ${size.width}`).toEqual([]);
    }
  }
});

test.each([
  ["light", SIZES[2]!],
  ["dark", SIZES[0]!],
] as const)("axe finds nothing in the %s theme", async (colorScheme, viewport) => {
  const page = await newPage({ colorScheme, viewport });
  await page.goto("#/new/hearts");
  await page.getByText("House rules").click();
  await expectAccessible(page, "set-up");

  await open(page, new Match(QUEEN_LEFT_OVER));
  await play(page, "AS");
  await expectAccessible(page, "pass");

  await open(page, lateInTrick(6), { bots: [] });
  await expectAccessible(page, "cover");

  await open(page, new Match(MIXED, HOLD).playAll("2C 3C 4C KC AS QS 3S 4S JD"));
  await play(page, "2H");
  await expectAccessible(page, "a refused card");
  for (const [dialog, text] of [
    ["Last trick", "takes the trick"],
    ["Score sheet", "Total"],
    ["How to play", "Points are bad"],
  ]) {
    await button(page, dialog!).click();
    await page.getByRole("dialog").getByText(text!).first().waitFor();
    await expectAccessible(page, dialog!);
    await page.keyboard.press("Escape");
  }

  const scored = new Match(5).playOut();
  await open(page, scored);
  await expectAccessible(page, "a scored hand");
  await open(page, scored, {}, "replay");
  await expectAccessible(page, "replay");

  await open(page, new Match(A_SUIT_EACH, { ...HOLD, moon: "add", target: 26 }).playOut());
  await expectPage(page.getByRole("alert").getByRole("heading")).toHaveText([
    "Ada shoots the moon!",
    "Ada wins with 0",
  ]);
  await expectToFit(page, "the moon");
  await expectAccessible(page, "the moon");
});
