import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { threadId } from "node:worker_threads";
import type { Game, Seat } from "../../../machines/match/game.ts";
import { requestFor } from "../../bots/request.ts";
import type { Outsiders } from "../director.ts";
import { isLevel, type Plan, PlanError } from "../plan.ts";
import type { Player } from "../players.ts";
import { type Seating, seatingsOf } from "../seatings.ts";
import { labelLines, type Logger } from "./bot-process.ts";
import { type Limits, OutsideBot } from "./outside-bot.ts";
import { withoutSeed } from "./spawn-bot.ts";

/** A worker keeps its processes between batches if it needs no more than this many. */
const MAX_KEPT = 24;

export interface OutsideOptions extends Limits {
  /** A folder for the bots' traffic. */
  readonly log?: string | undefined;
}

/** One worker's outside bots: a process for each seat of each seating. */
export class OutsideBots implements Outsiders {
  readonly #game: Game;
  readonly #plan: Plan;
  readonly #options: OutsideOptions;
  readonly #env: NodeJS.ProcessEnv;
  readonly #seatings: readonly Seating[];
  readonly #keepsProcesses: boolean;
  readonly #started = new Set<string>();
  readonly #seated = new Map<number, OutsideBot[]>();
  /** Why no more may be asked. */
  #failure: Error | undefined;

  constructor(game: Game, plan: Plan, options: OutsideOptions) {
    this.#game = game;
    this.#plan = plan;
    this.#options = options;
    this.#env = withoutSeed(process.env, plan.seed);
    this.#seatings = seatingsOf(plan);
    const needed = this.#seatings.flat().filter((bot) => !isLevel(plan.bots[bot]!.spec));
    this.#keepsProcesses = needed.length <= MAX_KEPT;
  }

  playerAt(seating: number, seat: Seat): Player {
    const table = this.#seated.get(seating) ?? [];
    this.#seated.set(seating, table);
    const entrant = this.#plan.bots[this.#seatings[seating]![seat]!]!;
    const bot = (table[seat] ??= new OutsideBot(this.#game, entrant, {
      ...this.#options,
      env: this.#env,
      started: this.#started,
      log: this.#logger(entrant.name, seating, seat),
    }));
    return (snapshot) => {
      if (this.#failure) throw this.#failure;
      return bot.ask(requestFor(this.#game, snapshot));
    };
  }

  async leave(seating: number): Promise<number> {
    if (this.#failure) throw this.#failure;
    if (this.#keepsProcesses) return 0;
    const bots = Object.values(this.#seated.get(seating) ?? []);
    await Promise.all(bots.map((bot) => bot.stop()));
    this.#seated.delete(seating);
    return bots.reduce((ms, bot) => ms + bot.startUpMs, 0);
  }

  /** Stops every process. Each starts afresh when it is next asked. */
  async restart(): Promise<void> {
    await Promise.all([...this.#seated.values()].flat().map((bot) => bot.stop()));
  }

  close(): Promise<void> {
    this.#failure ??= new Error("The tournament has stopped");
    return this.restart();
  }

  #logger(name: string, seating: number, seat: Seat): Logger | undefined {
    if (this.#options.log === undefined) return undefined;
    const label = name.replace(/\W+/g, "_").slice(-40);
    const place = `seating${seating + 1}-seat${seat}-job${threadId}`;
    const file = join(this.#options.log, `${label}-${place}.log`);
    return (channel, text) => {
      try {
        appendFileSync(file, `${labelLines(channel, text).join("\n")}\n`);
      } catch (error) {
        // This runs in a stream's listener, where a throw would end the worker.
        this.#failure ??= new PlanError(`Cannot write to the log (${(error as Error).message})`);
      }
    };
  }
}
