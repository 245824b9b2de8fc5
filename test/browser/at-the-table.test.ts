import { expect, test } from "vitest";
import { game as ganderpoke } from "../../machines/ganderpoke/game.ts";
import { recordOf } from "../../machines/record/record.ts";
import { round } from "../../src/games/ganderpoke/screen/guided-round.ts";
import { Match } from "../model/ganderpoke/fixture.ts";
import { consoleOf, expectPage, installClock, withBrowser } from "../support/browser.ts";
import {
  button,
  cell,
  expectAccessible,
  expectToFit,
  openRecord,
  pickCard,
  presetSettings,
  savedRecords,
} from "../support/table-page.ts";

const newPage = withBrowser();
const PHONE = { viewport: { width: 360, height: 640 } };

const alone = ({ snapshot }) => ({
  ...recordOf(ganderpoke, snapshot.context),
  bots: [null, "easy"],
});

test("the guided round can be played through on a phone, and leaves nothing behind", async () => {
  const page = await newPage(PHONE);
  const logged = consoleOf(page);
  await presetSettings(page, { quickPlay: true });
  await installClock(page);
  await page.goto("./");
  await page.getByRole("link", { name: /^Learn/ }).click();
  const guide = page.getByRole("complementary", { name: "Guide" });

  for (const { title, watch, play } of round.lessons.slice(0, -1)) {
    await expectPage(guide).toContainText(title);
    if (watch) await page.clock.runFor(5000);
    await expectToFit(page, title);
    if (title === "Take") {
      await cell(page, "a1").click();
      await expectPage(page.getByRole("status")).toContainText("the card that is pointed out");
      await expectAccessible(page, title);
    }
    if (!play) await button(page, "Next").click();
    for (const move of play?.split(" ") ?? [])
      await (/^[a-e]/.test(move) ? cell(page, move).click() : pickCard(page, move));
  }
  await expectPage(page.getByRole("alert")).toContainText("Gosling wins");
  await page.getByRole("link", { name: "Play a game" }).click();
  await page.getByRole("form", { name: "New game" }).waitFor();
  expect([await savedRecords(page), logged]).toEqual([[], []]);
});

test("an undo after a reload asks first, and the save, the export and the inspector follow it", async () => {
  const page = await newPage();
  const logged = consoleOf(page);
  const match = Match.begun({});
  for (let move = 0; move < 4; move++) match.play(ganderpoke.legalMoves(match.snapshot)[0]);
  await openRecord(page, alone(match));
  await button(page, "Inspector").click();
  await page.getByRole("tab", { name: "History" }).click();
  const history = page.getByRole("tabpanel", { name: "History" });
  await expectPage(history).toContainText("b1");

  await button(page, "Undo").click();
  await button(page, "Play on").click();
  expect(await savedRecords(page)).toEqual([alone(match)]);

  await button(page, "Undo").click();
  await button(page, "Undo and mark it").click();
  await expectPage(page.getByText("You took")).toBeVisible();
  await expectPage(history).not.toContainText("b1");
  expect(await savedRecords(page)).toMatchObject([{ revealed: true, deals: [{ moves: "a1" }] }]);

  await page.reload();
  await button(page, "Undo").click();
  await expectPage(cell(page, "a1")).toHaveAccessibleName("a1, face down");
  expect(await savedRecords(page)).toMatchObject([{ revealed: true, deals: [{ moves: "" }] }]);
  expect(logged).toEqual([]);
});

test("a move is heard until the table is muted, and the bar fits a phone", async () => {
  const page = await newPage(PHONE);
  await page.addInitScript(() => {
    globalThis.notes = 0;
    OscillatorNode.prototype.start = () => (globalThis.notes += 1);
    OscillatorNode.prototype.stop = () => {};
  });
  await openRecord(page, alone(Match.begun({})));
  await cell(page, "a1").click();
  await expectPage.poll(() => page.evaluate("notes")).toBe(1);

  await button(page, "Mute").click();
  await button(page, "Undo").click();
  await button(page, "Undo and mark it").click();
  await cell(page, "b1").click();
  await page.getByText("You took").waitFor();
  const cutOff = await page.evaluate(async () => {
    await new Promise((resolve) => setTimeout(resolve));
    return [...document.querySelectorAll(".bar, .bar h1")].filter(
      (part) => part.scrollWidth > part.clientWidth,
    ).length;
  });
  expect([await page.evaluate("notes"), cutOff]).toEqual([1, 0]);
  await page.reload();
  await button(page, "Unmute").waitFor();
});

test("a challenge deals every round again, and is marked wherever its cards are known", async () => {
  const match = Match.begun({ rounds: 2 }).turnUp();
  match.nextDeal();
  match.turnUp();
  if (match.snapshot.can({ type: "ACCEPT_DRAW" })) throw new Error("This match needs a winner");
  const cardsOf = ({ deals }) => deals.map(({ square, hands }) => [square, hands]);

  const maker = await newPage();
  await openRecord(maker, alone(match));
  await button(maker, "Challenge a friend").click();
  const link = await maker.getByRole("textbox", { name: "Link" }).inputValue();
  await expectAccessible(maker, "the challenge");
  await maker.goto(link);
  await expectPage(maker.getByRole("banner")).toContainText("Revealed · Round 1 of 2");

  const friend = await newPage();
  await friend.goto(link);
  await expectPage(friend.getByText(/Player 1 scored \d+ with these cards/)).toBeVisible();
  const address = friend.url();
  await friend.goto(link);
  await friend.waitForURL(address);
  // The first round is played by its save, so that the second is dealt after a reload.
  await friend.evaluate((moves) => {
    const key = `gander:game:${location.hash.split("/").at(-1)}`;
    const save = JSON.parse(localStorage[key]);
    save.record.deals[0].moves = moves;
    localStorage[key] = JSON.stringify(save);
  }, alone(match).deals[0].moves);
  await friend.reload();
  expect(await button(friend, "Challenge a friend").count()).toBe(0);
  await button(friend, "Next round").click();
  const [record, ...others] = await savedRecords(friend);
  expect([cardsOf(record), record.bots, record.revealed, others]).toEqual([
    cardsOf(alone(match)),
    [null, "easy"],
    undefined,
    [],
  ]);

  await friend.goto("#/");
  await friend.evaluate(
    (id) => localStorage.removeItem(`gander:game:${id}`),
    address.split("/").at(-1),
  );
  await friend.goto(link);
  await expectPage(friend.getByRole("banner")).toContainText("Revealed");

  await friend.goto(link.slice(0, -30));
  await expectPage(friend.getByRole("alert")).toContainText("damaged or cut short");
});
