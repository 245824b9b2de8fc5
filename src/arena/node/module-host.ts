// Runs a module bot as a program that speaks the protocol.
import { Console } from "node:console";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import type { Move } from "../../../machines/game.ts";
import type { BotRequest } from "../../bots/bot.ts";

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

for await (const line of createInterface({ input: process.stdin })) {
  const request: BotRequest & { id: number } = JSON.parse(line);
  const { id } = request;
  process.stdout.write(`${JSON.stringify({ id, move: await bot(request) })}\n`);
}
process.exit();
