import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { createServer } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { expectPage, withBrowser } from "../support/browser.ts";
import { scratchFolder } from "../support/cli.ts";
import { chart, inspectRecord, tab } from "../support/inspector-page.ts";
import { recordWith } from "../support/records.ts";
import { button, cell, savedRecords } from "../support/table-page.ts";

const newPage = withBrowser();

/** What `npm start` runs, on a copy of the source that is safe to edit. */
async function startOnACopy() {
  const root = scratchFolder();
  for (const path of [
    "machines",
    "src",
    "index.html",
    "package.json",
    "tsconfig.json",
    "vite.config.ts",
  ]) {
    cpSync(path, join(root, path), { recursive: true });
  }
  symlinkSync(resolve("node_modules"), join(root, "node_modules"), "junction");
  const server = await createServer({
    root,
    cacheDir: join(root, ".vite"),
    logLevel: "error",
    server: { host: "127.0.0.1", port: 0, fs: { allow: [root, resolve("node_modules")] } },
  });
  await server.listen();
  onTestFinished(() => server.close());
  function edit(path: string, from: string, to: string) {
    const file = join(root, path);
    writeFileSync(file, readFileSync(file, "utf8").replace(from, to));
  }
  return { baseURL: server.resolvedUrls!.local[0], edit };
}

test("editing a machine redraws its chart, and keeps the game as far as its moves replay", async () => {
  const { baseURL, edit } = await startOnACopy();
  const page = await newPage({ baseURL });
  page.setDefaultTimeout(60_000);
  const expectSoon = expectPage.configure({ timeout: 60_000 });
  // The fifth move swaps a face-up card for the Joker.
  const moves = "e5 6S a1 6C a1 JK";
  await inspectRecord(page, recordWith(moves));
  await tab(page, "Check score").click();

  edit(
    "machines/ganderpoke/check-score.ts",
    "states: {",
    'states: { recount: { always: "addScores" },',
  );
  await expectSoon(chart(page)).toContainText("recount");
  await expectPage(cell(page, "a1")).toHaveAccessibleName(/Joker/);

  edit("machines/ganderpoke/player-turn.ts", 'guard: "canSwapForJoker"', 'guard: "isFaceDown"');
  await expectSoon(page.getByRole("alert")).toContainText("Deal 1, move 5");
  await expectPage(cell(page, "a1")).toHaveAccessibleName(/6 of clubs/);
  await button(page, "Show my cards").click();
  await cell(page, "b1").click();
  const saves = await savedRecords(page);
  expect(saves.map(({ deals }) => deals[0].moves)).toEqual([moves, "e5 6S a1 6C b1"]);
});
