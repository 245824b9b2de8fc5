import { spawn } from "node:child_process";
import { EventEmitter } from "node:events";
import { PassThrough } from "node:stream";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { BotProcess } from "../../src/arena/node/bot-process.ts";

vi.mock("node:child_process");

let bot;

function end() {
  bot.exitCode = 0;
  bot.emit("exit");
  bot.emit("close", 0, null);
}

beforeEach(() => {
  vi.spyOn(process, "platform", "get").mockReturnValue("win32");
  const [stdin, stdout, stderr] = [0, 1, 2].map(() => new PassThrough());
  bot = Object.assign(new EventEmitter(), { pid: 7, exitCode: null, signalCode: null });
  Object.assign(bot, { stdin, stdout, stderr });
  vi.mocked(spawn).mockReset().mockReturnValueOnce(bot).mockReturnValue(new EventEmitter());
});

afterEach(() => vi.restoreAllMocks());

const kills = () => vi.mocked(spawn).mock.calls.filter(([program]) => program === "taskkill");

test("on Windows a bot that has gone is not killed", async () => {
  const stopped = new BotProcess("cmd:bot", {}).stop();
  end();
  await stopped;
  expect(kills()).toEqual([]);
});

test("on Windows a bot that hangs is killed once", async () => {
  const running = new BotProcess("cmd:bot", {});
  await expect(running.ask("{}", 1)).rejects.toThrow("did not answer");
  const stopped = running.stop();
  end();
  await stopped;
  expect(kills()).toEqual([["taskkill", ["/pid", "7", "/t", "/f"]]]);
});
