import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Page } from "@playwright/test";
import { expect, inject, onTestFinished, test } from "vitest";
import { createMachine } from "xstate";
import { ganderpokeMachine } from "../../machines/ganderpoke/machine.ts";
import { outlineOf } from "../../src/statecharts/outline/outline.ts";
import { expectPage, withBrowser } from "../support/browser.ts";
import { eventLog, inspector, inspectRecord, litState, tab } from "../support/inspector-page.ts";
import { DEAL, recordWith } from "../support/records.ts";
import { button, cell, importRecords, savedRecords } from "../support/table-page.ts";

const newPage = withBrowser();

/** Ada has drawn the Joker and kept it, and it is her turn again. */
const ADA_HOLDS_THE_JOKER = recordWith("e5 6S a1 6C");
const HIDDEN_CARDS = `${DEAL.square} ${DEAL.hands.join(" ")}`
  .split(" ")
  .filter((card) => card !== "6S" && card !== "6C");
const hiddenCardsIn = (text: string) =>
  HIDDEN_CARDS.filter((card) => new RegExp(`\\b${card}\\b`).test(text));

/** The markup of the chart and of every panel, without the ids that React makes up. */
async function everyPanel(page: Page) {
  const markup = [];
  for (const name of ["Why", "Trace", "History"]) {
    await tab(page, name).click();
    markup.push((await inspector(page).innerHTML()).replace(/_r_\w+_/g, ""));
  }
  return markup.join("\n");
}

test("behind the cover nothing shows that the player has picked up a face-up card", async () => {
  const page = await newPage();
  await inspectRecord(page, ADA_HOLDS_THE_JOKER);
  await button(page, "Coverage").click();
  await expectPage(inspector(page)).toContainText("transitions");
  const untouched = await everyPanel(page);
  expect(hiddenCardsIn(untouched)).toEqual([]);

  await button(page, "Show my cards").click();
  await expectPage(page.getByLabel("Seen by")).toHaveText("As Ada");
  await cell(page, "a1").click();
  await expectPage(litState(page)).toHaveAttribute("data-id", /jokerBranch.leaveJoker/);
  expect(hiddenCardsIn(await everyPanel(page))).toContain("JK");

  await button(page, "Hide my cards").click();
  await expectPage(page.getByLabel("Seen by")).toHaveText("Public facts only");
  await expectPage(inspector(page)).toContainText("transitions");
  expect(await everyPanel(page)).toBe(untouched);
});

test.each([["Show everything"], ["Open in the sandbox", "A copy of this match"]])(
  "%s asks first, and marks the match as revealed",
  async (...clicks) => {
    const page = await newPage();
    await inspectRecord(page, ADA_HOLDS_THE_JOKER);
    await tab(page, "History").click();
    for (const name of [...clicks, "Keep them hidden"]) await button(page, name).click();
    expect(hiddenCardsIn(await inspector(page).innerHTML())).toEqual([]);
    expect((await savedRecords(page))[0].revealed).toBeUndefined();

    for (const name of [clicks.at(-1)!, "Reveal the match"]) await button(page, name).click();
    await expectPage(eventLog(page).filter({ hasText: "TAKE e5" })).toContainText("JK");
    expect((await savedRecords(page))[0].revealed).toBe(true);
  },
);

/** A loopback page that answers as Stately's does, and keeps what it is sent. */
async function standInForStately() {
  const script = `window.received = [];
    addEventListener("message", ({ data }) => received.push(data));
    opener.postMessage({ type: "@statelyai.connected" }, "*");`;
  const server = createServer((_request, response) =>
    response.setHeader("content-type", "text/html").end(`<script>${script}</script>`),
  ).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

test("Stately is reached only on request, and is sent only public facts", async () => {
  const page = await newPage();
  const address = await standInForStately();
  const elsewhere: string[] = [];
  await page.context().route(
    (url) => !url.href.startsWith(inject("site")),
    (route) => {
      elsewhere.push(route.request().url());
      return route.request().url().startsWith(address) ? route.continue() : route.abort();
    },
  );
  await inspectRecord(page, ADA_HOLDS_THE_JOKER);
  await button(page, "Stately’s inspector").click();
  await page.getByLabel("Address").fill(address);
  expect(elsewhere).toEqual([]);

  const [stately] = await Promise.all([
    page.waitForEvent("popup"),
    button(page, "Connect").click(),
  ]);
  await button(page, "Show my cards").click();
  await cell(page, "a1").click();
  await button(page, /Put.* back/).click();
  await cell(page, "b1").click();
  const received = () => stately.evaluate("received");
  await expectPage.poll(async () => (await received()).at(-1)?.event?.cell).toBe("b1");

  const [actor, ...messages] = await received();
  const statesOf = (machine) => new Set(outlineOf(machine).states.map(({ id }) => id));
  expect(actor.definition).not.toMatch(/\[(Object|Array)\]/);
  expect(statesOf(createMachine(JSON.parse(actor.definition)))).toEqual(
    statesOf(ganderpokeMachine),
  );
  expect(
    messages
      .filter(({ type }) => type === "@xstate.event")
      .map(({ event }) => event.type)
      .join(" "),
  ).toBe("START BEGIN TAKE PLACE TAKE PLACE TAKE");
  expect(messages.at(-1).snapshot.value).toEqual({ playerTurn: { fillGap: "chooseCard" } });
  expect(hiddenCardsIn(JSON.stringify([actor, messages]))).toEqual([]);
  expect(JSON.stringify(messages)).not.toMatch(/seed|pack|jokerBranch/);

  await button(page, "Stately’s inspector").click();
  await expectPage.poll(async () => (await received()).at(-1).type).toBe("@statelyai.disconnected");
  expect(elsewhere.filter((url) => !url.startsWith(address))).toEqual([]);
});

test("connecting again posts nothing that was shown before, and the plug goes out with the window", async () => {
  const page = await newPage();
  const plug = button(page, "Stately’s inspector");
  async function connect() {
    await plug.click();
    await page.getByLabel("Address").fill(await standInForStately());
    const [popup] = await Promise.all([
      page.waitForEvent("popup"),
      button(page, "Connect").click(),
    ]);
    return popup;
  }
  async function cardsPostedTo(popup: Page) {
    await popup.waitForFunction("window.received?.length >= 13");
    return hiddenCardsIn(JSON.stringify(await popup.evaluate("received")));
  }
  await inspectRecord(page, ADA_HOLDS_THE_JOKER);
  await button(page, "Show everything").click();
  await button(page, "Reveal the match").click();
  const first = await connect();
  expect(await cardsPostedTo(first)).toContain("JK");

  await button(page, "Show everything").click();
  await first.reload();
  expect(await cardsPostedTo(first)).toEqual([]);

  await plug.click();
  const second = await connect();
  expect(await cardsPostedTo(second)).toEqual([]);
  await second.close();
  await expectPage(plug).toHaveAttribute("aria-pressed", "false");
});

test("the sandbox beside a replay cannot deal the round that is still being played", async () => {
  const page = await newPage();
  await importRecords(page, ADA_HOLDS_THE_JOKER);
  await page.getByRole("link", { name: "Replay" }).click();
  await button(page, "Inspector").click();
  await page.getByRole("slider", { name: "Event" }).fill("0");
  for (const event of [{ type: "START" }, { type: "BEGIN", players: ["A", "B"], rules: {} }]) {
    await page.getByLabel("Any event").fill(JSON.stringify(event));
    await page.getByLabel("Any event").press("Enter");
  }
  await tab(page, "Trace").click();
  await inspector(page).getByText("The whole context").click();
  const shown = await inspector(page).locator("details").innerText();
  expect(hiddenCardsIn(shown).length).toBeGreaterThan(20);
  expect(shown).not.toContain(DEAL.square);
  expect((await savedRecords(page))[0].revealed).toBeUndefined();
});
