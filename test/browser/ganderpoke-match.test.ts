import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DEFAULT_RULES } from "../../machines/ganderpoke/rules/options.ts";
import { squareValue } from "../model/ganderpoke/poker.ts";
import { consoleOf, expectPage, withBrowser } from "../support/browser.ts";
import { gander } from "../support/cli.ts";
import { DEAL, recordWith } from "../support/records.ts";
import {
  button,
  cell,
  hand,
  homeButton,
  openRecord,
  pickCard,
  savedRecords,
  spellings,
  spoken,
} from "../support/table-page.ts";

const newPage = withBrowser();
const NAMES = ["Ada", "Ben"];
const CELLS = ["1", "2", "3", "4", "5"].flatMap((row) =>
  ["a", "b", "c", "d", "e"].map((column) => column + row),
);

/** Plays a round through the page, keeping its own account of who has seen which card. */
class Round {
  faceUp = new Set<string>();
  seenByBoth = new Set<string>();
  page;
  logged: string[];
  seat: number;
  square: Map<string, string>;
  hands: Set<string>[];
  seen: Set<string>[];
  pack: string[];

  constructor(page, logged, deal, seat) {
    Object.assign(this, { page, logged, seat });
    this.square = new Map(deal.square.split(" ").map((card, index) => [CELLS[index], card]));
    this.hands = deal.hands.map((cards) => new Set(cards.split(" ")));
    this.seen = this.hands.map((cards) => new Set(cards));
    this.pack = [deal.square, ...deal.hands].join(" ").split(" ");
  }

  async expectNoLeak(viewer: number | null) {
    const { page, logged } = this;
    const all = [
      await page.content(),
      await page.locator("body").ariaSnapshot(),
      page.url(),
      ...logged,
    ].join("\n");
    const isOnPage = (card) => spellings(card).some((spelling) => all.includes(spelling));
    const hidden = this.pack.filter(
      (card) => !this.seenByBoth.has(card) && !this.seen[viewer!]?.has(card),
    );
    expect(hidden.filter(isOnPage)).toEqual([]);
    // The same search finds the cards that should be there.
    if (viewer !== null)
      expect([...this.hands[viewer]].filter((card) => !isOnPage(card))).toEqual([]);
  }

  async liftCover() {
    const cover = this.page.getByRole("region", { name: "Hand-over" });
    await expectPage(cover).toContainText(
      `${NAMES[this.seat]}, it’s your turn${NAMES[1 - this.seat]}, please look away`,
    );
    await this.expectNoLeak(null);
    await this.page.clock.fastForward(500);
    await button(this.page, "Show my cards").click();
    await this.expectNoLeak(this.seat);
  }

  async turn(name: string, choice?: string, { reloads = false } = {}) {
    const { page, seat } = this;
    const step = async (action: Promise<void>) => {
      await action;
      await this.expectNoLeak(seat);
      if (!reloads) return;
      const prompt = await page.getByRole("status").textContent();
      await page.reload();
      await this.liftCover();
      await expectPage(page.getByRole("status")).toHaveText(prompt);
    };
    await this.liftCover();

    const taken = this.square.get(name)!;
    const liesFaceDown = taken === "JK" && this.faceUp.has(name);
    this.hands[seat].add(taken);
    this.seen[seat].add(taken);
    await step(cell(page, name).click());

    const card = choice ?? (this.hands[seat].has("JK") ? "JK" : [...this.hands[seat]][0]);
    await step(pickCard(page, card));
    this.hands[seat].delete(card);
    this.square.set(name, card);
    if (liesFaceDown) this.faceUp.delete(name);
    else {
      this.faceUp.add(name);
      this.seenByBoth.add(card);
    }
    await step(button(page, "Confirm").click());
    await expectPage(cell(page, name)).toHaveAccessibleName(
      `${name}, ${liesFaceDown ? "face down" : spoken(card)}`,
    );
    await button(page, "End turn").click();
    this.seat = 1 - seat;
  }

  async finish() {
    while (this.faceUp.size < 25) await this.turn(CELLS.find((name) => !this.faceUp.has(name))!);
    const value = squareValue([...this.square.values()], DEFAULT_RULES);
    await expectPage(this.page.getByRole("table", { name: "The ten lines" })).toContainText(
      `The square is worth${value}`,
    );
  }
}

test("two people play a two-round match, with both Joker moves and reloads, and no card leaks", async () => {
  const page = await newPage();
  const logged = consoleOf(page);
  await page.clock.install();
  await openRecord(page, recordWith("", { rules: { rounds: 2 } }));

  const first = new Round(page, logged, DEAL, 0);
  await first.turn("e5", "6S", { reloads: true });
  await first.turn("a1", "KC");
  await first.turn("a1", "JK", { reloads: true });
  await expectPage(
    page.getByText("Ada takes the face-up K♣ from a1 and leaves the Joker."),
  ).toBeVisible();
  await first.turn("a1", "7S", { reloads: true });
  await expectPage(
    page.getByText("Ben takes the face-up Joker from a1 and lays a card face down."),
  ).toBeVisible();
  await first.finish();

  await button(page, "Next round").click();
  await expectPage(page.getByRole("banner")).toContainText("Round 2 of 2");
  await new Round(page, logged, (await savedRecords(page))[0].deals[1], 1).finish();
  const sheet = await page
    .getByRole("row", { name: /^Total/ })
    .getByRole("cell")
    .allTextContents();
  expect(logged).toEqual([]);

  await page.goto("#/games");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Export").click(),
  ]);
  const file = await download.path();
  expect(JSON.parse(readFileSync(file, "utf8")).deals[0].moves).toMatch(
    /^e5 6S a1 KC a1 JK a1 7S /,
  );
  expect(JSON.parse(gander("replay", "--json", file).stdout).totals).toEqual(sheet.map(Number));
});

test("a whole match can be played by keyboard alone", async () => {
  const page = await newPage();
  await page.clock.install();
  const focused = page.locator(":focus");
  const press = (key) => page.keyboard.press(key);
  const tabTo = async (target) => {
    await target.waitFor();
    for (let tabs = 0; tabs < 20 && (await target.and(focused).count()) === 0; tabs++)
      await press("Tab");
  };
  await page.goto("");
  await tabTo(homeButton(page, "Ganderpoke"));
  await press("Enter");
  await tabTo(page.getByLabel("Number of rounds"));
  await page.keyboard.type("1\n");

  for (let turn = 0; turn < 25; turn++) {
    await expectPage(button(page, "Show my cards")).toBeFocused();
    await page.clock.fastForward(500);
    await press("Enter");
    await expectPage(focused).toHaveAccessibleName(/^[a-e][1-5],/);
    if (turn > 0) await press(turn % 5 === 0 ? "ArrowDown" : "ArrowRight");
    await expectPage(focused).toHaveAccessibleName(/face down/);
    await press("Enter");
    await expectPage(hand(page).locator(":focus")).toBeVisible();
    await press("ArrowLeft");
    await press("Space");
    await expectPage(button(page, "Confirm")).toBeFocused();
    await press("Enter");
    await expectPage(button(page, "End turn")).toBeFocused();
    await press("Enter");
  }
  await expectPage(focused).toHaveAccessibleName(/Play again|Play one more round/);
  await expectPage(page.getByRole("alert")).toContainText(/wins|draw/);
});
