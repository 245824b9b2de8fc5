import type { Game } from "../../../machines/match/game.ts";
import type { BotRequest } from "../../bots/bot.ts";
import { Fault } from "../faults.ts";
import { type Entrant, PlanError } from "../plan.ts";
import type { Answer } from "../players.ts";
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
}

/** An outside bot in one seat. It starts a process when first asked, and another after each fault. */
export class OutsideBot {
  readonly #game: Game;
  readonly #entrant: Pick<Entrant, "name" | "spec">;
  readonly #conditions: Conditions;
  #process: BotProcess | null = null;
  lastId = 0;
  /** The time that first requests have taken. */
  startUpMs = 0;

  constructor(game: Game, entrant: Pick<Entrant, "name" | "spec">, conditions: Conditions) {
    this.#game = game;
    this.#entrant = entrant;
    this.#conditions = conditions;
  }

  /** Throws a `Fault`, or a `PlanError` if the bot cannot start at all. */
  async ask(request: BotRequest): Promise<Answer> {
    const { moveMs, startMs, started } = this.#conditions;
    const isFirst = this.#process === null;
    const began = performance.now();
    const running = (this.#process ??= this.#start());
    const id = ++this.lastId;
    try {
      const line = await running.ask(writeRequest(id, request), moveMs + (isFirst ? startMs : 0));
      const ms = performance.now() - began;
      if (isFirst) this.startUpMs += ms;
      started.add(this.#entrant.spec);
      return { move: readReply(this.#game, line, id, request.legal), ms: isFirst ? null : ms };
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      running.fail(error);
      await this.stop();
      if (error.cause === "crash") await this.#checkItStarts(performance.now() - began);
      throw error;
    }
  }

  async stop(): Promise<void> {
    const running = this.#process;
    this.#process = null;
    await running?.stop();
  }

  #start(): BotProcess {
    return new BotProcess(this.#entrant.spec, this.#conditions.env, this.#conditions.log);
  }

  /** A bot that dies even when it is asked nothing is a mistake in the command, and no fault of play. */
  async #checkItStarts(lifeMs: number): Promise<void> {
    const { name, spec } = this.#entrant;
    if (this.#conditions.started.has(spec)) return;
    this.#process = this.#start();
    const fault = await this.#process.watch(2 * lifeMs + 500);
    await this.stop();
    if (fault?.cause === "crash") throw new PlanError(`"${name}" cannot start. ${fault.message}`);
    this.#conditions.started.add(spec);
  }
}
