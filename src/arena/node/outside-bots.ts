import { appendFileSync } from "node:fs";
import { join } from "node:path";
import type { Game, Seat } from "../../../machines/match/game.ts";
import { requestFor } from "../../bots/request.ts";
import type { Outsiders } from "../director.ts";
import { logName } from "../file-names.ts";
import { type Entrant, isLevel, type Plan, PlanError } from "../plan.ts";
import type { Player } from "../players.ts";
import { legsOf } from "../seatings.ts";
import { labelLines, type Logger } from "./bot-process.ts";
import { type Conditions, type Limits, OutsideBot } from "./outside-bot.ts";
import { withoutSeed } from "./spawn-bot.ts";

/** Workers keep their processes between batches if each needs few, or all of them not too many. */
const FEW = 24;
const MAX_KEPT = 128;
/** Where many processes are needed, a worker is worth starting only for this many deals. */
const DEALS_A_WORKER = 4;
/** Processes that are not kept must play many deals at their first start. */
const FIRST_BATCH = { deals: 128, matches: 8 };
/** How many of a bot's next processes start while it plays, so that they are ready when asked. */
const STARTED_AHEAD = 3;

export interface OutsideOptions extends Limits {
  /** A folder for the bots' traffic. */
  readonly log?: string | undefined;
  /** What the names of the run's files begin with. */
  readonly run: string;
  readonly keepsProcesses: boolean;
}

/** A seat of a leg that an outside bot fills. Each has its own process, which so meets no deal twice. */
interface OutsideSeat {
  readonly leg: number;
  readonly seat: Seat;
  readonly entrant: Entrant;
}

const placesIn = (plan: Plan): OutsideSeat[] =>
  legsOf(plan)
    .flatMap(({ seating }, leg) =>
      seating.map((bot, seat) => ({ leg, seat, entrant: plan.bots[bot]! })),
    )
    .filter(({ entrant }) => !isLevel(entrant.spec));

/** How to share out `sets` sets among at most `most` workers so that few processes are started. */
export function staffing(
  plan: Plan,
  sets: number,
  most: number,
): { jobs: number; keepsProcesses: boolean; firstBatch: number } {
  const needed = placesIn(plan).length;
  const least = needed > FEW && plan.unit === "deals" ? DEALS_A_WORKER : 1;
  const jobs = Math.min(most, Math.ceil(sets / least));
  const keepsProcesses = needed <= FEW || needed * jobs <= MAX_KEPT;
  return { jobs, keepsProcesses, firstBatch: keepsProcesses ? 1 : FIRST_BATCH[plan.unit] };
}

/** One worker's outside bots. */
export class OutsideBots implements Outsiders {
  readonly #options: OutsideOptions;
  /** For each leg, its places. `set` is the one being played there, or the next. */
  readonly #legs: (OutsideSeat & { bot: OutsideBot; set: number })[][];
  /** Why no more may be asked. */
  #failure: Error | undefined;
  readonly #game: Game;

  constructor(game: Game, plan: Plan, options: OutsideOptions, onSilence: Conditions["onSilence"]) {
    this.#game = game;
    this.#options = options;
    this.#legs = legsOf(plan).map(() => []);
    const shared = {
      ...options,
      env: withoutSeed(process.env, plan.seed),
      started: new Set<string>(),
      onSilence,
    };
    for (const place of placesIn(plan)) {
      const bot = new OutsideBot(game, place.entrant, { ...shared, log: this.#logger(place) });
      this.#legs[place.leg]![place.seat] = { ...place, bot, set: 0 };
    }
  }

  playerAt(leg: number, seat: Seat, set: number): Player {
    const place = this.#legs[leg]![seat]!;
    place.set = set;
    return async (snapshot) => {
      if (this.#failure) throw this.#failure;
      const answer = await place.bot.ask(requestFor(this.#game, snapshot));
      if (answer.ms === null && !this.#failure) this.#startAhead(place, set);
      return answer;
    };
  }

  async leave(leg: number): Promise<number> {
    if (this.#failure) throw this.#failure;
    if (this.#options.keepsProcesses) return 0;
    const bots = Object.values(this.#legs[leg]!).map(({ bot }) => bot);
    const began = performance.now();
    const startUpMs = bots.reduce((ms, bot) => ms + bot.startUpMs, 0);
    await Promise.all(bots.map((bot) => bot.stop()));
    return startUpMs + performance.now() - began;
  }

  /** Stops every process. Each starts afresh when it is next asked. */
  async restart(): Promise<void> {
    await Promise.all(this.#legs.flat().map(({ bot }) => bot.stop()));
  }

  close(): Promise<void> {
    this.#failure ??= new Error("The tournament has stopped");
    return this.restart();
  }

  #startAhead(place: OutsideSeat, set: number): void {
    const own = this.#legs.flat().filter(({ entrant }) => entrant === place.entrant);
    const after = own.findIndex((other) => other === place) + 1;
    for (const next of own.slice(after, after + STARTED_AHEAD))
      if (next.bot.start()) next.set = set;
  }

  #logger({ leg, seat, entrant }: OutsideSeat): Logger | undefined {
    const { log, run } = this.#options;
    if (log === undefined) return undefined;
    return (channel, text) => {
      const file = join(log, logName(run, this.#legs[leg]![seat]!.set, leg, seat, entrant.name));
      try {
        appendFileSync(file, `${labelLines(channel, text).join("\n")}\n`);
      } catch (error) {
        // This runs in a stream's listener, where a throw would end the worker.
        this.#failure ??= new PlanError(`Cannot write to the log (${(error as Error).message})`);
      }
    };
  }
}
