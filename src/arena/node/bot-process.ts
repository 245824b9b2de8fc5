import { setTimeout as sleep } from "node:timers/promises";
import split from "split2";
import { BotFault } from "../faults.ts";
import { excerpt, MAX_REPLY_LENGTH } from "../protocol.ts";
import { type Spawned, spawnBot } from "./spawn-bot.ts";

const MAX_STDERR_BYTES_A_MOVE = 1_000_000;
const LAST_WORDS_LENGTH = 2000;
/** How long a bot has to save its work and leave, once its input ends. */
export const GOODBYE_MS = 5000;
const DYING_MS = 250;

/** Marks a line of traffic: to the bot, from it, on its standard error, or the arena's remark. */
export type Channel = ">" | "<" | "!" | "#";
export type Logger = (channel: Channel, text: string) => void;

export const labelLines = (channel: Channel, text: string): string[] =>
  text
    .replace(/\n$/, "")
    .split("\n")
    .map((line) => `${channel} ${line}`);

/** The line of a dying program's output that most likely says why. */
function lastWords(stderr: string): string {
  const lines = stderr.split("\n").filter((line) => line.trim() !== "");
  return (
    lines.findLast((line) => /(error|exception)\b.*:/i.test(line)) ??
    lines.at(-1) ??
    ""
  ).trim();
}

/** One run of an outside bot: a line goes in, and a line comes out. Its first fault ends it. */
export class BotProcess {
  readonly #spawned: Spawned;
  readonly #log: Logger | undefined;
  readonly #closed: Promise<unknown>;
  #waiting: { resolve(line: string): void; reject(fault: BotFault): void } | null = null;
  #fault: BotFault | null = null;
  #stderr = "";
  #stderrBytes = 0;

  constructor(spec: string, env: NodeJS.ProcessEnv, log?: Logger) {
    this.#log = log;
    this.#spawned = spawnBot(spec, env);
    const { child, kill } = this.#spawned;
    this.#closed = new Promise((resolve) => child.on("close", resolve));
    child.on("error", ({ message }) => this.fail(new BotFault("crash", message)));
    // Its own children could hold the pipes open.
    child.on("exit", kill);
    child.on("close", (code, signal) => {
      const end = signal ? `It was ended by ${signal}` : `It exited with code ${code}`;
      const words = lastWords(this.#stderr).slice(0, 300);
      this.fail(new BotFault("crash", words ? `${end}: ${words}` : end));
    });
    // A write to a dead bot is reported when it closes.
    child.stdin.on("error", () => {});
    child.stderr.setEncoding("utf8").on("data", (text: string) => this.#onStderr(text));
    child.stdout
      .pipe(split({ maxLength: MAX_REPLY_LENGTH }))
      .on("data", (line: string) => this.#onLine(line))
      .on("error", () => {
        this.fail(new BotFault("flood", `It wrote a line of over ${MAX_REPLY_LENGTH} characters`));
      });
  }

  /** The next line that the bot writes. It rejects with a `BotFault`. */
  async ask(line: string, limitMs: number): Promise<string> {
    if (this.#fault) throw this.#fault;
    this.#log?.(">", line);
    this.#stderrBytes = 0;
    const timer = setTimeout(() => {
      this.fail(new BotFault("timeout", `It did not answer within ${limitMs} ms`));
    }, limitMs);
    try {
      return await new Promise((resolve, reject) => {
        this.#waiting = { resolve, reject };
        this.#spawned.child.stdin.write(`${line}\n`);
      });
    } finally {
      clearTimeout(timer);
    }
  }

  /** Waits without asking anything, and gives the fault if the bot ends in that time. */
  async watch(ms: number): Promise<BotFault | null> {
    await Promise.race([this.#closed, sleep(ms, null, { ref: false })]);
    return this.#fault;
  }

  fail(fault: BotFault): void {
    if (this.#fault) return;
    this.#log?.("#", fault.message);
    this.#fault = fault;
    this.#waiting?.reject(fault);
    this.#waiting = null;
    this.#spawned.kill();
    this.#spawned.child.stdout.unpipe().resume();
  }

  /** Ends the bot's input, and kills it if it stays. */
  async stop(): Promise<void> {
    this.#spawned.child.stdin.end();
    // One that is still at a move has had its time, or is no longer wanted.
    await this.watch(this.#waiting ? DYING_MS : GOODBYE_MS);
    this.#spawned.kill();
    await this.watch(DYING_MS);
    this.#spawned.child.stdout.destroy();
    this.#spawned.child.stderr.destroy();
  }

  #onLine(line: string): void {
    if (this.#fault) return;
    this.#log?.("<", line);
    if (this.#waiting) this.#waiting.resolve(line);
    else if (!this.#spawned.child.stdin.writableEnded) {
      this.fail(new BotFault("flood", `It wrote ${excerpt(line)} when nothing was asked`));
    }
    this.#waiting = null;
  }

  #onStderr(text: string): void {
    this.#stderrBytes += text.length;
    if (this.#stderrBytes > MAX_STDERR_BYTES_A_MOVE) {
      this.fail(new BotFault("flood", "It wrote over 1 MB to standard error in one move"));
      return;
    }
    this.#log?.("!", text);
    this.#stderr = (this.#stderr + text).slice(-LAST_WORDS_LENGTH);
  }
}
