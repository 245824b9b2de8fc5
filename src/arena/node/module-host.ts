// Runs a module bot as a program that speaks the protocol.
import { Console } from "node:console";
import { writeSync } from "node:fs";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import type { Move } from "../../../machines/match/game.ts";
import type { BotRequest } from "../../bots/bot.ts";

const STANDARD_OUTPUT = 1;

type ModuleBot = (request: BotRequest) => Move | Promise<Move>;

async function load(path: string): Promise<{ default?: ModuleBot }> {
  if (!/\.[cm]?ts$/.test(path)) return import(/* @vite-ignore */ pathToFileURL(path).href);
  const { createJiti } = await import("jiti");
  return createJiti(import.meta.url).import(path);
}

// Standard output belongs to the protocol, so the bot's own printing goes to standard error.
globalThis.console = new Console(process.stderr);

const { default: bot } = await load(resolve(process.argv[2]!));
if (typeof bot !== "function") {
  throw new TypeError("The module's default export must be a function from a request to a move");
}

// Requests come one at a time. An event and a direct write cost less than an iterator and a stream.
createInterface({ input: process.stdin }).on("line", async (line) => {
  const request: BotRequest & { id: number } = JSON.parse(line);
  const { id } = request;
  writeSync(STANDARD_OUTPUT, `${JSON.stringify({ id, move: await bot(request) })}\n`);
});
