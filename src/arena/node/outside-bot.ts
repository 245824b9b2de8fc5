import type { Game } from "../../../machines/match/game.ts";
import type { BotRequest } from "../../bots/bot.ts";
import { BotFault } from "../faults.ts";
import { type Entrant, PlanError } from "../plan.ts";
import { type Answer, NO_MOVE } from "../players.ts";
import { readReply, writeRequest } from "../protocol.ts";
import { BotProcess, type Logger } from "./bot-process.ts";

export interface Limits {
  readonly moveMs: number;
  /** Added to the limit for the first request to each process. */
  readonly startMs: number;
}

export interface Conditions extends Limits {
  readonly env: NodeJS.ProcessEnv;
  readonly log?: Logger | undefined;
  /** The bots that are known to be able to start. */
  readonly started: Set<string>;
  /** Told of a bot that runs out of time without ever having answered. */
  readonly onSilence?: ((name: string) => void) | undefined;
}

/** An outside bot in one seat. It starts a process when first asked, and another after each fault. */
export class OutsideBot {
  readonly #game: Game;
  readonly #entrant: Pick<Entrant, "name" | "spec">;
  readonly #conditions: Conditions;
  #process: BotProcess | null = null;
  lastId = 0;
  /** The time that the present process took over its first request, or 0 until it has answered. */
  startUpMs = 0;

  constructor(game: Game, entrant: Pick<Entrant, "name" | "spec">, conditions: Conditions) {
    this.#game = game;
    this.#entrant = entrant;
    this.#conditions = conditions;
  }

  /** Throws a `BotFault`, or a `PlanError` if the bot cannot start at all. */
  async ask(request: BotRequest): Promise<Answer> {
    const { moveMs, startMs, started, onSilence } = this.#conditions;
    const { name, spec } = this.#entrant;
    const choices = request.legal.length;
    if (choices === 0) return NO_MOVE;
    const isFirst = this.startUpMs === 0;
    const began = performance.now();
    const running = (this.#process ??= this.#spawn());
    const id = ++this.lastId;
    try {
      const line = await running.ask(writeRequest(id, request), moveMs + (isFirst ? startMs : 0));
      const ms = performance.now() - began;
      if (isFirst) this.startUpMs = ms;
      started.add(spec);
      return {
        move: readReply(this.#game, line, id, request.legal),
        choices,
        ms: isFirst ? null : ms,
      };
    } catch (error) {
      if (!(error instanceof BotFault)) throw error;
      running.fail(error);
      if (error.cause === "timeout" && !started.has(spec)) onSilence?.(name);
      await this.stop();
      if (error.cause === "crash") await this.#checkItStarts(performance.now() - began);
      throw error;
    }
  }

  /** Starts a process before it is asked anything, unless one is running. */
  start(): boolean {
    if (this.#process) return false;
    this.#process = this.#spawn();
    return true;
  }

  async stop(): Promise<void> {
    this.startUpMs = 0;
    const running = this.#process;
    this.#process = null;
    await running?.stop();
  }

  #spawn(): BotProcess {
    return new BotProcess(this.#entrant.spec, this.#conditions.env, this.#conditions.log);
  }

  /** A bot that dies even when it is asked nothing is a mistake in the command, and no fault of play. */
  async #checkItStarts(lifeMs: number): Promise<void> {
    const { name, spec } = this.#entrant;
    if (this.#conditions.started.has(spec)) return;
    this.#process = this.#spawn();
    const fault = await this.#process.watch(2 * lifeMs + 500);
    await this.stop();
    if (fault?.cause === "crash") throw new PlanError(`"${name}" cannot start. ${fault.message}`);
    this.#conditions.started.add(spec);
  }
}
