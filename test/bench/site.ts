// The built site in Chromium, with motion on and a cold cache.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { replay } from "../../machines/record/replay.ts";
import { loadGame } from "../../src/games/load.ts";
import { saveOf } from "../../src/saves/store.ts";
import { launchChromium } from "../support/chromium.ts";

const servers = [];

/** Serves the site that has been built in a checkout, and gives its address. */
export async function serve(checkout: string) {
  const command = join(checkout, "dist/node/gander.js");
  servers.push(spawn(process.execPath, [command, "play", "--port", "0"]));
  return /http\S+/.exec(String(await once(servers.at(-1).stdout, "data")))![0];
}

const site = await serve(".");
const browser = await launchChromium();

export async function withPage(work, storage = {}, baseURL = site) {
  const localStorage = Object.entries(storage).map(([name, value]) => ({
    name,
    value: JSON.stringify(value),
  }));
  const context = await browser.newContext({
    baseURL,
    viewport: { width: 1366, height: 768 },
    storageState: { cookies: [], origins: [{ origin: new URL(baseURL).origin, localStorage }] },
    serviceWorkers: "block",
  });
  const result = await work(await context.newPage());
  await context.close();
  return result;
}

export async function closeSite() {
  await browser.close();
  for (const server of servers) server.kill();
}

export const [ganderpoke, hearts] = await Promise.all([loadGame("ganderpoke"), loadGame("hearts")]);

export const saved = (record) =>
  saveOf(record, replay(record.game === "hearts" ? hearts : ganderpoke, record));

/** The record as it stood when this deal, counting from 1, had just been dealt. */
export function asDealt(record, deal: number) {
  const deals = record.deals.slice(0, deal);
  return { ...record, deals: deals.with(-1, { ...deals.at(-1), moves: "" }) };
}
