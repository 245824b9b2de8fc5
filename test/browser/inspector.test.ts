import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, test } from "vitest";
import { expectPage, withBrowser } from "../support/browser.ts";
import { gander } from "../support/cli.ts";
import {
  chart,
  eventLog,
  inspector,
  inspectRecord,
  litState,
  tab,
} from "../support/inspector-page.ts";
import { playedRecord } from "../support/played.ts";
import { recordWith, turningUp } from "../support/records.ts";
import { button, cell, expectAccessible, pickCard } from "../support/table-page.ts";

const newPage = withBrowser();

const expectLit = (page: Page, id: string) =>
  expectPage(litState(page)).toHaveAttribute("data-id", id);
const section = (page: Page, name: string) =>
  inspector(page).getByRole("region", { name, exact: true });
const stored = (page: Page) => page.evaluate(() => JSON.stringify(localStorage));
const recordFile = (text: string) => ({
  name: "game.json",
  mimeType: "application/json",
  buffer: Buffer.from(text),
});

test("it loads only when opened, and follows a turn", async () => {
  const page = await newPage();
  const scripts: string[] = [];
  page.on("request", (request) => scripts.push(request.url()));
  await page.goto("#/new/ganderpoke/1");
  await cell(page, "c3").waitFor();
  expect(scripts.join()).not.toMatch(/inspector|elk|stately/i);

  await page.keyboard.press("i");
  await expectLit(page, "playerTurn.pickFromSquare");
  await cell(page, "c3").click();
  await expectLit(page, "playerTurn.fillGap.chooseCard");
  await expectPage(section(page, "CHOOSE")).toContainText(
    /Allowed → confirm(..){9}isValidCard true/,
  );
  expect(scripts.join()).toMatch(/inspector/i);
  expect(scripts.join()).not.toMatch(/elk|stately/i);
});

test("a refused move names the guards that failed, and the log says what each event changed", async () => {
  const page = await newPage();
  await inspectRecord(page, recordWith("c3 6S"));
  await button(page, "Show my cards").click();
  await cell(page, "c3").click({ force: true });
  await expectPage(section(page, "The refused event")).toContainText(
    /c3 is face up, and Ben does not hold the Joker.*canSwapForJoker false/,
  );
  await expectAccessible(page, "Why");
  await tab(page, "History").click();
  await expectPage(eventLog(page)).toHaveText([
    /Start/,
    /START/,
    /BEGIN/,
    /TAKE c3/,
    /PLACE 6S.*square\.12 \+ 6S/,
    /refused/,
  ]);
  await button(page, "Coverage").click();
  await expectPage(inspector(page)).toContainText(/\d+ of \d+ states · 9 of \d+ transitions/);
  await expectPage(chart(page).locator('[data-id="playerTurn.placed"]')).toHaveAttribute(
    "data-covered",
    "false",
  );
  await expectAccessible(page, "History");
});

test("scoring is traced a state at a time, and can be stepped through", async () => {
  const page = await newPage({ reducedMotion: "no-preference" });
  await inspectRecord(page, recordWith(`${turningUp(24)} e5`));
  await button(page, "Show my cards").click();
  await pickCard(page, "JK");
  await button(page, "Confirm").click();
  const watched = await page.evaluateHandle(() => {
    const seen = new Set<string | undefined>();
    const root = document.querySelector(".inspector-pane")!.shadowRoot!;
    new MutationObserver(() =>
      seen.add([...root.querySelectorAll<SVGElement>(".state[data-active]")].at(-1)?.dataset.id),
    ).observe(root, { attributes: true, childList: true, subtree: true });
    return seen;
  });
  await button(page, "End turn").click();
  await expectLit(page, "gameOver");
  const seen = await watched.evaluate((ids) => [...ids]);
  expect(seen.filter((id) => id?.startsWith("checkScore.")).map((id) => id.split(".")[1])).toEqual([
    "checkSquare",
    "valueSquare",
    "jokerInHand",
    "checkCombinations",
    "compareHigh",
    "compareLow",
    "addScores",
  ]);

  await button(page, "Previous transition").click();
  await expectLit(page, "finishedRound.compareScores");
  await page.keyboard.press(",");
  await expectLit(page, "finishedRound.checkJoker");
  await expectPage(section(page, "The state")).toContainText("finishedRound › checkJoker");
  await expectPage(section(page, "Passing through")).toContainText("checkJoker → compareScores");
  await button(page, "Settings").focus();
  await page.keyboard.press(".");
  await expectLit(page, "finishedRound.compareScores");
  await tab(page, "Trace").click();
  await expectPage(section(page, "Transitions taken")).toContainText("isAllFaceUp true");
});

test("the sandbox goes to a state, scrubs, sends and branches, and leaves the save alone", async () => {
  const page = await newPage({ colorScheme: "dark" });
  await inspectRecord(page, recordWith("c3 6S"));
  const before = await stored(page);

  await tab(page, "Joker branch").click();
  await button(page, "Go to playerTurn.fillGap.jokerBranch.confirmJoker").click();
  await expectLit(page, "playerTurn.fillGap.jokerBranch.confirmJoker");
  await expectPage(page.getByRole("heading", { name: "Sandbox" })).toBeVisible();
  await button(page, /^Send CANCEL \(/).click();
  await expectLit(page, "playerTurn.fillGap.jokerBranch.leaveJoker");

  await button(page, "Follow").click();
  await page.getByRole("slider", { name: "Event" }).fill("0");
  await expectLit(page, "startGame.welcome");
  await tab(page, "History").click();
  await eventLog(page)
    .filter({ hasText: /BEGIN.*pickFromSquare/ })
    .click();
  await tab(page, "Why").click();
  await expectPage(button(page, /^[a-e][1-5], face down/)).toHaveCount(25);
  await cell(page, "d4").click();
  await expectLit(page, "playerTurn.fillGap.chooseCard");
  await expectPage(page.getByLabel("Timeline").getByRole("option")).toHaveText([
    /To playerTurn/,
    /Branch after event/,
  ]);

  const anyEvent = page.getByLabel("Any event");
  await anyEvent.fill('{"type": "TAKE"');
  await anyEvent.press("Enter");
  await expectPage(inspector(page).getByRole("alert")).toContainText("That is not an event");
  await anyEvent.fill("PUT_BACK");
  await anyEvent.press("Enter");
  await expectPage(section(page, "The refused event")).toContainText("cannot be put back");
  await expectAccessible(page, "the sandbox");

  await button(page, "Live").click();
  await expectPage(button(page, "Show my cards")).toBeVisible();
  expect(await stored(page)).toBe(before);
});

test("a record or a generated path opens in the sandbox, and a bad file says what is wrong", async () => {
  const page = await newPage();
  await page.goto("");
  await button(page, "Inspector").click();
  await button(page, "Open in the sandbox").click();
  const picker = page.getByLabel("A game record");
  await picker.setInputFiles(recordFile(JSON.stringify(recordWith("c3 6S c3"))));
  await expectPage(page.getByRole("alert")).toContainText("Deal 1, move 3: c3 is face up");
  await expectAccessible(page, "Open");

  const hearts = await playedRecord("hearts", ["easy", "easy", "easy"], { deals: 0, moves: 13 });
  await picker.setInputFiles(recordFile(JSON.stringify(hearts)));
  await button(page, "Reveal that deal").click();
  await expectLit(page, "trick.laterTrick.follow");

  await page.getByLabel("Machine").selectOption("Table");
  await button(page, "Open in the sandbox").click();
  await button(page, "List the paths").click();
  await button(page, /^play going on after a pause/).click();
  await expectPage(page.getByLabel("Timeline")).toContainText("play going on after a pause");
  await expectPage(page.locator(".sandbox-stage .game-screen")).toBeVisible();
});

test("the keyboard pans, zooms, folds and goes to a state", async () => {
  const page = await newPage();
  await inspectRecord(page, recordWith(""));
  await tab(page, "Player turn").press("Home");
  const width = async () => (await chart(page).boundingBox())!.width;
  const pane = page.getByRole("group", { name: /^Chart:/ });
  const opening = await width();
  await pane.press("+");
  await expectPage.poll(width).toBeGreaterThan(opening * 1.1);
  await pane.press("+");
  await pane.press("+");
  const top = (await chart(page).boundingBox())!.y;
  await pane.press("ArrowDown");
  await expectPage.poll(async () => (await chart(page).boundingBox())!.y).toBeLessThan(top);

  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowDown");
  await expectPage(button(page, "Go to startGame")).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expectPage(button(page, "Collapse startGame")).toBeFocused();
  await button(page, "Go to startGame.askOptions").press("Enter");
  await expectLit(page, "startGame.askOptions");

  await page.keyboard.press("Escape");
  await expectPage(inspector(page)).toHaveCount(0);
  await expectPage(button(page, "Inspector")).toBeFocused();
});

test("the page exports what gander chart prints, and text stays inside its boxes", async () => {
  const page = await newPage();
  await inspectRecord(page, recordWith("c3"));
  await tab(page, "Everything").click();
  const spills = await chart(page).evaluate((svg) =>
    [...svg.querySelectorAll<SVGGraphicsElement>("g > text")]
      .filter((text) => {
        const inner = text.getBBox();
        const outer = text.parentElement!.querySelector<SVGGraphicsElement>(".outline")!.getBBox();
        return inner.x < outer.x || inner.x + inner.width > outer.x + outer.width;
      })
      .map(({ textContent }) => textContent),
  );
  expect(spills).toEqual([]);

  await button(page, "Plain words").click();
  await button(page, "Refusals").click();
  await button(page, "Export").click();
  const [png] = await Promise.all([page.waitForEvent("download"), button(page, "PNG").click()]);
  const bytes = readFileSync(await png.path());
  expect(bytes.toString("latin1", 1, 4)).toBe("PNG");
  expect(bytes.length).toBeGreaterThan(100_000);
  for (const format of ["Mermaid", "SVG", "JSON"]) {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, format).click(),
    ]);
    const printed = gander("chart", "ganderpoke", "--format", format.toLowerCase()).stdout;
    expect(readFileSync(await download.path(), "utf8")).toBe(printed);
  }
});

test("Home and Continue leave the sandbox, and what was folded is remembered", async () => {
  const page = await newPage();
  await inspectRecord(page, recordWith("c3 6S"));
  const sandboxTable = page.getByRole("heading", { name: "Sandbox" });
  for (const _place of ["the table", "the home page"]) {
    await button(page, "Sandbox").click();
    await expectPage(sandboxTable).toBeVisible();
    await page.getByRole("link", { name: "Home" }).click();
    await expectPage(sandboxTable).toHaveCount(0);
  }
  await page.getByRole("link", { name: /^Continue/ }).click();
  await expectPage(button(page, "Show my cards")).toBeVisible();

  await button(page, /^Show .* of .*pickFromSquare/).click();
  await page.reload();
  await button(page, "Inspector").click();
  await expectPage(button(page, /^Hide .* of .*pickFromSquare/)).toBeVisible();
});

test("each diagram of the specification opens whole and legible, and a phone shows the table too", async () => {
  const page = await newPage();
  await inspectRecord(page, recordWith("c3 6S"));
  const tabs = page.getByRole("tablist", { name: "Diagrams" }).getByRole("tab");
  for (const title of (await tabs.allInnerTexts()).filter((each) => each !== "Everything")) {
    await tab(page, title).click();
    const drawing = page.getByRole("group", { name: `${title} statechart` });
    await expectPage(drawing).toBeInViewport({ ratio: 0.99 });
    const scale =
      (await drawing.boundingBox())!.width / Number(await drawing.getAttribute("width"));
    expect(scale, title).toBeGreaterThan(0.8);
  }

  await button(page, "Follow").click();
  for (const size of [
    { width: 360, height: 640 },
    { width: 640, height: 360 },
  ]) {
    await page.setViewportSize(size);
    await expectPage(button(page, "Show my cards")).toBeInViewport({ ratio: 1 });
    await expectPage(litState(page)).toBeInViewport();
  }

  await page.setViewportSize({ width: 1366, height: 768 });
  await button(page, "Show my cards").click();
  await button(page, "Hint").click();
  const hint = (await page.locator(".hint").boundingBox())!;
  expect(hint.x + hint.width).toBeLessThanOrEqual((await inspector(page).boundingBox())!.x);
});
