import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";
import { expect, onTestFinished, test } from "vitest";
import { consoleOf, expectPage, withBrowser } from "../support/browser.ts";
import { chart, inspector, tab } from "../support/inspector-page.ts";
import { button, expectAccessible } from "../support/table-page.ts";

const newPage = withBrowser();

/** A page with no bundler and no React, whose styles would wreck anything that they reached. */
const PAGE = `<!doctype html><html lang="en"><title>Player</title><link rel="icon" href="data:,">
<script type="importmap">{"imports":{"xstate":"/node_modules/xstate/dist/xstate.esm.js","xstate/guards":"/node_modules/xstate/dist/xstate-guards.esm.js"}}</script>
<style>
  * { font: italic 30px serif !important; letter-spacing: 4px; color: navy !important; --surface: red }
  div, aside, svg, gander-inspector { display: none !important }
</style>
<main><h1>Player</h1><button class="button">Play</button></main>
<script type="module">
  import { createActor } from "xstate";
  import { inspect } from "/dist/inspector/index.js";
  import { effects, player } from "/test/fixtures/player.js";
  const actor = createActor(player, { input: { owner: "<b>Ada</b>" }, inspect });
  const keys = [];
  addEventListener("keydown", ({ key }) => keys.push(key));
  document.querySelector("button").onclick = () => actor.start().send({ type: "PLAY", track: "Honk" });
  Object.assign(window, { actor, effects, keys });
</script>`;

async function host() {
  const files = sirv(".", { dev: true });
  const server = createServer((request, response) =>
    request.url === "/"
      ? response.setHeader("content-type", "text/html").end(PAGE)
      : files(request, response),
  ).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address()!["port"]}`;
}

const looksOfPage = () => [
  document.head.innerHTML + document.body.outerHTML,
  document.adoptedStyleSheets.length,
  JSON.stringify(document.querySelector("button")!.getBoundingClientRect()),
];

test("one import opens it in a plain page, and neither disturbs the other", async () => {
  const baseURL = await host();
  const page = await newPage({ baseURL });
  const complaints = consoleOf(page);
  const origins = new Set();
  page.on("request", (request) => origins.add(new URL(request.url()).origin));
  await page.goto("/");
  const before = await page.evaluate(looksOfPage);

  await button(page, "Play").click();
  const lit = chart(page).locator(".state[aria-current=true]");
  await expectPage(lit.filter({ hasText: /playing|awake/ })).toHaveCount(2);
  await expectPage(button(page, "Play")).toBeFocused();
  expect(await page.evaluate(looksOfPage)).toEqual(before);
  await expectPage(inspector(page)).toHaveCSS("background-color", "rgb(255, 253, 248)");
  await expectPage(tab(page, "Why")).toHaveCSS("font-size", "12px");
  await expectPage(tab(page, "Why")).toHaveCSS("letter-spacing", "normal");

  await tab(page, "Trace").click();
  await expectPage(inspector(page)).toContainText(/asleep → awakeraised WAKE.*owner<b>Ada<\/b>/);
  await tab(page, "Actors").click();
  await expectPage(inspector(page)).toContainText("load done: {seconds: 200}");
  await expectAccessible(page, "Actors");
  await button(page, "disc").click();
  await expectPage(lit).toContainText("turning");
  await page.evaluate("actor.getSnapshot().children.disc.send({ type: 'JAM' })");
  await expectPage(lit).toContainText("jammed");

  const effects = await page.evaluate("effects");
  await button(page, "player").click();
  await tab(page, "Why").click();
  await button(page, "Sandbox").click();
  await page.getByLabel("Any event").pressSequentially("PLAY Quack\n");
  await button(page, "Send done load {seconds: 200}").click();
  await expectPage(lit.filter({ hasText: /playing|awake/ })).toHaveCount(2);
  expect(await page.evaluate("[effects, keys]")).toEqual([effects, []]);

  await button(page, "Close the inspector").click();
  await button(page, "Inspector").click();
  await expectPage(page.getByLabel("Timeline")).toContainText("A fresh start");
  expect([[...origins], complaints]).toEqual([[baseURL], []]);
});
