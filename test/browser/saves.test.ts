import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { expectPage, withBrowser } from "../support/browser.ts";
import { DEAL, recordWith, turningUp } from "../support/records.ts";
import {
  button,
  cell,
  hand,
  homeButton,
  importRecords,
  openRecord,
  pickCard,
  presetSettings,
  savedRecords,
} from "../support/table-page.ts";

const newPage = withBrowser();
const movesSaved = async (page) => (await savedRecords(page)).map(({ deals }) => deals[0].moves);
const games = (page) => page.getByRole("list", { name: "Saved games" }).getByRole("listitem");

const deafToOtherTabs = () =>
  addEventListener("storage", (event) => event.stopImmediatePropagation());

async function store(page, items: Record<string, string>) {
  await page.goto("");
  await page.evaluate((entries) => Object.assign(localStorage, entries), items);
  await page.goto("#/games");
}

async function exported(page, scope = page, name = "Export") {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(scope, name).click(),
  ]);
  return readFileSync(await download.path(), "utf8");
}

test("starting another game keeps the unfinished one, and a killed tab loses nothing", async () => {
  const page = await newPage();
  await openRecord(page, recordWith(""));
  await button(page, "Show my cards").click();
  await cell(page, "c3").click();
  await pickCard(page, "6S");
  const other = await page.context().newPage();
  await page.close();
  await other.goto("");
  await expectPage(
    other.getByRole("link", { name: "Continue Ganderpoke: Ada, Ben" }),
  ).toBeVisible();
  await homeButton(other, "Ganderpoke", "Play the computer").click();
  await hand(other).waitFor();
  await other.goto("#/games");
  await expectPage(games(other)).toHaveCount(2);
  await games(other).filter({ hasText: "Ada" }).getByRole("link", { name: "Continue" }).click();
  await button(other, "Show my cards").click();
  await expectPage(other.getByRole("status")).toHaveText("Lay 6♠ face up on c3?");
});

test("a tab gives way when another moves in its game, and can take it back", async () => {
  const first = await newPage();
  await openRecord(first, recordWith(""));
  await button(first, "Show my cards").click();
  const second = await first.context().newPage();
  await second.goto(first.url());
  await button(second, "Show my cards").click();
  await cell(second, "c3").click();
  await button(first, "Play here").click();
  await button(first, "Show my cards").click();
  await expectPage(first.getByRole("status")).toContainText("You took A♥");
  expect(await movesSaved(first)).toEqual(["c3"]);
});

test("tabs that move before hearing of each other keep both games", async () => {
  const first = await newPage();
  await first.addInitScript(deafToOtherTabs);
  await openRecord(first, recordWith(""));
  await button(first, "Show my cards").click();
  const second = await first.context().newPage();
  await second.goto(first.url());
  await button(second, "Show my cards").click();
  await cell(second, "c3").click();
  await expect.poll(() => movesSaved(first)).toEqual(["c3"]);
  await cell(first, "a1").click();
  await expectPage(first.getByRole("alert")).toContainText("Both are kept");
  expect(await movesSaved(first)).toEqual(["c3", "a1"]);
});

test("a tab that was loading while another moved opens at that move", async () => {
  const first = await newPage();
  await openRecord(first, recordWith("c3"));
  await button(first, "Show my cards").click();
  await pickCard(first, "6S");
  const second = await first.context().newPage();
  const gameCode = /assets\/screen-.*js/;
  const loading = second.waitForRequest(gameCode);
  await second.route(gameCode, async (route) => {
    await button(first, "End turn").waitFor();
    await route.continue();
  });
  await second.goto(first.url(), { waitUntil: "commit" });
  await loading;
  await button(first, "Confirm").click();
  await button(second, "Show my cards").click();
  await expectPage(second.getByRole("status")).toContainText("End your turn");
  expect(await movesSaved(second)).toEqual(["c3 6S"]);
});

test("a game opened again in a bot's turn stays one game", async () => {
  const first = await newPage();
  await first.addInitScript(deafToOtherTabs);
  await presetSettings(first, { pace: "slow" });
  await importRecords(first, recordWith("c3 6S", { bots: [null, "random"] }));
  const address = await first.getByRole("link", { name: "Continue" }).getAttribute("href");
  const second = await first.context().newPage();
  await second.addInitScript(deafToOtherTabs);
  await Promise.all([first, second].map((tab) => tab.goto(address)));
  for (const tab of [first, second])
    await tab.getByText(/Take a face-down card|Open in another tab/).waitFor();
  expect(await movesSaved(first)).toHaveLength(1);
});

test("a game deleted in another tab stays deleted, unless its player keeps it", async () => {
  const table = await newPage();
  await openRecord(table, recordWith("c3"));
  await button(table, "Show my cards").waitFor();
  const list = await table.context().newPage();
  await list.goto("#/games");
  await button(list, "Delete").click();
  await button(list, "Delete for good").click();
  await expectPage(table.getByRole("alert")).toContainText("This game was deleted");
  expect(await movesSaved(table)).toEqual([]);
  await button(table, "Keep it").click();
  await expectPage(cell(table, "c3")).toHaveAccessibleName("c3, gap");
  await expectPage(games(list)).toHaveCount(1);
});

test("settings changed in two tabs both stand", async () => {
  const first = await newPage();
  const second = await first.context().newPage();
  for (const tab of [first, second]) {
    await tab.goto("");
    await button(tab, "Settings").click();
  }
  await first.getByLabel("Four-colour pack").check();
  await expectPage(second.getByLabel("Four-colour pack")).toBeChecked();
  await second.getByLabel("Theme").selectOption("Dark");
  await first.reload();
  await expectPage(first.locator("html[data-theme=dark][data-four-colour=true]")).toBeAttached();
});

test("one file moves every game and result to another browser, which is asked to keep them", async () => {
  const page = await newPage();
  await importRecords(
    page,
    recordWith("c3", { players: ["Cy", "Dot"] }),
    recordWith(turningUp(25)),
  );
  const results = await page.getByRole("table").innerText();
  const backup = await exported(page, page, "Export all");

  const other = await newPage();
  await other.addInitScript(() => (navigator.storage.persist = () => (document.body.id = "asked")));
  await importRecords(other, Buffer.from(backup), Buffer.from(backup));
  await expectPage(other.getByRole("status")).toHaveText(
    "Imported 2 games. 2 games were here already.",
  );
  await expectPage(other.getByRole("table")).toHaveText(results, { useInnerText: true });
  await expectPage(other.locator("#asked")).toBeAttached();
});

test("Continue outlasts the import of a finished game, and the focus outlasts Delete", async () => {
  const page = await newPage();
  await openRecord(page, recordWith("c3", { players: ["Cy", "Dot"] }));
  await importRecords(page, recordWith(turningUp(25)));
  await expectPage(games(page)).toHaveCount(2);
  await page.goto("#/");
  await expectPage(page.getByRole("link", { name: "Continue Ganderpoke: Cy, Dot" })).toBeVisible();

  await page.goto("#/games");
  for (const next of [page.getByRole("link", { name: "Continue" }), page.getByText("No games")]) {
    await button(page, "Delete").first().click();
    await button(page, "Delete for good").click();
    await expectPage(next).toBeFocused();
  }
});

test("stored scores that the machine does not give reach neither the table nor the results", async () => {
  const page = await newPage();
  const deals = [turningUp(25), turningUp(25)].map((moves) => ({ ...DEAL, moves }));
  const record = recordWith("", { rules: { rounds: 2 }, deals });
  const stale = { record, scores: [[777, 0]], winners: [0, 1] };
  await store(page, { "gander:game:stale": JSON.stringify(stale) });
  await expectPage(games(page)).toContainText("Won by");
  await expectPage(page.getByRole("main")).not.toContainText("777");
  await page.getByRole("link", { name: "Result" }).click();
  await button(page, "Play again").waitFor();
  await expectPage(page.getByRole("main")).not.toContainText("777");
});

test("a double click cannot skip a showdown, and Replay opens the round just played", async () => {
  const page = await newPage();
  const deals = [turningUp(25), `${turningUp(24)} e5`].map((moves) => ({ ...DEAL, moves }));
  await openRecord(page, recordWith("", { rules: { rounds: 3 }, deals }));
  await button(page, "Show my cards").click();
  await pickCard(page, "JK");
  await button(page, "Confirm").click();
  await button(page, "End turn").click();
  const replay = page.getByRole("link", { name: "Replay" });
  await replay.hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  expect(page.url()).toContain("#/play/");
  await replay.click();
  await expectPage(page.getByLabel("Which round")).toHaveValue("1");
});

test.each([
  [
    "full",
    () =>
      (Storage.prototype.setItem = () => {
        throw new DOMException("", "QuotaExceededError");
      }),
  ],
  [
    "blocked",
    () =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("", "SecurityError");
        },
      }),
  ],
])(
  "with storage %s the game goes on, says so, and can be exported",
  async (_state, breakStorage) => {
    const page = await newPage();
    await page.addInitScript(breakStorage);
    await page.goto("");
    await homeButton(page, "Ganderpoke", "Play the computer").click();
    await cell(page, "b2").click();
    await expectPage(page.getByRole("alert")).toContainText("Storage is full or blocked");
    expect(JSON.parse(await exported(page)).deals[0].moves).toBe("b2");
    await page.getByRole("link", { name: "Home" }).click();
    await page.getByRole("link", { name: /^Continue/ }).click();
    await expectPage(cell(page, "b2")).toHaveAccessibleName("b2, gap");
    await expectPage(page.getByRole("alert")).toContainText("Storage is full or blocked");
  },
);

test("a damaged or later save is kept and named, and the others open", async () => {
  const page = await newPage();
  const saves = {
    "gander:game:torn": '{"record":{"form',
    "gander:game:later": JSON.stringify({ record: recordWith("", { format: 2 }) }),
    "gander:game:illegal": JSON.stringify({ record: recordWith("c3 6S c3"), savedAt: 1 }),
    "gander:game:good": JSON.stringify({ record: recordWith("c3"), draft: "rubbish", savedAt: 2 }),
  };
  await store(page, { ...saves, "gander:latest": "torn", "gander:settings": "{" });
  await expectPage(games(page).filter({ hasText: "game torn" })).toContainText("damaged");
  await expectPage(games(page).filter({ hasText: "game later" })).toContainText(
    "needs a later version",
  );
  expect(await exported(page, games(page).filter({ hasText: "game torn" }))).toBe(
    saves["gander:game:torn"],
  );
  await page.goto("#/play/illegal");
  await expectPage(page.getByRole("alert")).toContainText("Deal 1, move 3: c3 is face up");
  await page.goto("#/play/good");
  await expectPage(cell(page, "c3")).toHaveAccessibleName("c3, gap");
  expect(await page.evaluate(() => Object.fromEntries(Object.entries(localStorage)))).toMatchObject(
    saves,
  );
});

test("the storage of format 1 opens whole", async () => {
  const page = await newPage();
  await store(page, JSON.parse(readFileSync("test/fixtures/format-1/storage.json", "utf8")));
  await page.reload();
  await expectPage(page.locator("html")).toHaveAttribute("data-four-colour", "true");
  await expectPage(games(page)).toHaveCount(4);
  await expectPage(page.getByRole("row", { name: "Ada Ganderpoke 1 0 0" })).toBeVisible();
  await page.goto("#/play/chosen");
  await button(page, "Show my cards").click();
  await expectPage(page.getByRole("status")).toHaveText("Lay 7♠ face down on a1?");
  await page.goto("#/play/laid");
  await button(page, "End turn").waitFor();
  await page.goto("#/play/hearts");
  await button(page, "Play again").waitFor();
});

test("import takes the good files and names the fault in each bad one", async () => {
  const page = await newPage();
  const notepad = Buffer.from(
    `\uFEFF${JSON.stringify(recordWith("C3, 6♠"), null, 2).replaceAll("\n", "\r\n")}`,
    "utf16le",
  );
  await importRecords(page, recordWith("c3 6S c3"), notepad, Buffer.alloc(5_000_001));
  await expectPage(page.getByRole("alert")).toHaveText([
    "game1.json: Deal 1, move 3: c3 is face up, and Ben does not hold the Joker.",
    "game3.json: The file is over the limit of 5 MB.",
  ]);
  expect(await movesSaved(page)).toEqual(["c3 6S"]);
  await button(page, "Delete").click();
  await button(page, "Delete for good").click();
  expect(await movesSaved(page)).toEqual([]);
});

test("a finished round replays face up and can be played again; an unfinished one is left out", async () => {
  const page = await newPage();
  const deals = [
    { ...DEAL, moves: turningUp(25) },
    { ...DEAL, moves: "e5 6C a1 TC e5" },
  ];
  await importRecords(page, recordWith("", { rules: { rounds: 2 }, deals }));
  await page.getByRole("link", { name: "Replay" }).click();
  await expectPage(cell(page, "a1")).toHaveAccessibleName("a1, face down, 10 of clubs");
  await button(page, "Next move").dblclick();
  await expectPage(cell(page, "a1")).toHaveAccessibleName("a1, 10 of clubs");

  await expectPage(page.getByLabel("Which round").locator("option")).toHaveCount(1);

  await button(page, "Play this round again").dblclick();
  await button(page, "Show my cards").waitFor();
  expect((await savedRecords(page)).map((record) => record.deals)).toEqual([
    deals,
    [{ ...DEAL, moves: "" }],
  ]);
});

test("a crashed bot worker costs no move", async () => {
  const page = await newPage();
  await presetSettings(page, { pace: "fast" });
  await page.route(
    /assets\/worker-(?!client)/,
    (route) => route.fulfill({ contentType: "text/javascript", body: "throw 1" }),
    { times: 1 },
  );
  await openRecord(page, recordWith("c3 6S", { bots: [null, "random"] }));
  await expectPage(page.getByRole("alert")).toContainText("being restarted");
  await expectPage(page.getByRole("status")).toContainText("Take a face-down card");
  expect((await movesSaved(page))[0]).toMatch(/^c3 6S \w\w \w\w$/);
});

test("a bot that keeps crashing waits for the player, who can move for it or ask again", async () => {
  const page = await newPage();
  await presetSettings(page, { pace: "fast" });
  await page.route(/assets\/worker-(?!client)/, (route) => route.abort());
  await openRecord(page, recordWith("c3 6S", { bots: [null, "random"] }));
  await button(page, "Make any move").click();
  await button(page, "Ask again").waitFor();
  expect(await movesSaved(page)).toEqual(["c3 6S a1"]);
  await page.unrouteAll();
  await button(page, "Ask again").click();
  await expectPage(page.getByRole("status")).toContainText("Take a face-down card");
});

test("a rendering error costs no move", async () => {
  const page = await newPage();
  await openRecord(page, recordWith(""));
  await button(page, "Show my cards").click();
  await page.evaluate(() => {
    // Drawing the square calls this, and saving does not.
    Array.prototype.findLastIndex = () => {
      throw new Error("planted");
    };
  });
  await cell(page, "c3").click();
  await button(page, "Try again").click();
  await expectPage(cell(page, "c3")).toHaveAccessibleName("c3, gap");
});
