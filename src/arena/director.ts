import { type Random, randomFrom } from "../../machines/cards/random.ts";
import type { Game, GameSnapshot, Move, Seat } from "../../machines/match/game.ts";
import { dealNumber, seatsWith, totalsOf } from "../../machines/match/match.ts";
import { Referee } from "../../machines/match/referee.ts";
import { type GameRecord, recordOf } from "../../machines/record/record.ts";
import { loadGame, loadMeasures } from "../games/load.ts";
import type { GameMeasures } from "../games/measures.ts";
import { Fault } from "./faults.ts";
import { isLevel, type Plan, type Span } from "./plan.ts";
import { builtInPlayer, type Player, randomMove } from "./players.ts";
import {
  addFaults,
  blankSetResult,
  isOverFaultLimit,
  type SetResult,
  WHOLE_WIN,
} from "./results.ts";
import { type Seating, seatingsOf } from "./seatings.ts";
import { dealSeed, seatSeed } from "./seeds.ts";

export interface Batch extends Span {
  readonly withRecords: boolean;
  /** The bots disqualified so far. */
  readonly disqualified: readonly number[];
}

export interface PlayedGame {
  readonly record: GameRecord;
  readonly totals: readonly number[];
  readonly winners: readonly Seat[];
}

export interface PlayedSet {
  readonly result: SetResult;
  /** One for each seating, if records were asked for. */
  readonly games: PlayedGame[];
}

export interface PlayedBatch {
  readonly sets: readonly PlayedSet[];
  /** Time lost to starting bots, which a larger batch would spread more thinly. */
  readonly startUpMs: number;
  /** Whether its last set disqualifies a bot, which cuts a batch short. */
  readonly disqualifies: boolean;
}

/** Supplies the bots that are not built in. */
export interface Outsiders {
  /** A player that serves this seat of this seating and no other, and so meets no deal twice. */
  playerAt(seating: number, seat: Seat): Player;
  /** Ends a seating's turn, and gives the time that its players took to start. */
  leave(seating: number): Promise<number>;
  restart(): Promise<void>;
}

const disqualifies = ({ bots }: SetResult): boolean => bots.some((bot) => bot.disqualified);

/** Plays batches of a tournament's sets, with the game's machine as referee. One runs in each worker. */
export class Director {
  readonly #plan: Plan;
  readonly #game: Game;
  readonly #measures: GameMeasures;
  readonly #builtIn: readonly (Player | undefined)[];
  readonly #outsiders: Outsiders | undefined;
  readonly #seatings: readonly Seating[];
  #disqualified: readonly number[] = [];

  static async of(plan: Plan, outsiders?: Outsiders): Promise<Director> {
    const game = await loadGame(plan.game);
    const builtIn = await Promise.all(
      plan.bots.map(async ({ spec }) => (isLevel(spec) ? builtInPlayer(game, spec) : undefined)),
    );
    return new Director(plan, game, await loadMeasures(plan.game), builtIn, outsiders);
  }

  private constructor(
    plan: Plan,
    game: Game,
    measures: GameMeasures,
    builtIn: readonly (Player | undefined)[],
    outsiders: Outsiders | undefined,
  ) {
    this.#plan = plan;
    this.#game = game;
    this.#measures = measures;
    this.#builtIn = builtIn;
    this.#outsiders = outsiders;
    this.#seatings = seatingsOf(plan);
  }

  async play({ start, end, withRecords, disqualified }: Batch): Promise<PlayedBatch> {
    // After a disqualification some sets are played again, and so need processes that are new to them.
    if (disqualified.length > this.#disqualified.length) await this.#outsiders?.restart();
    this.#disqualified = disqualified;
    const sets = Array.from({ length: end - start }, (_set, offset): PlayedSet => ({
      result: blankSetResult(this.#plan, this.#measures, start + offset),
      games: [],
    }));
    let startUpMs = 0;
    // Seating by seating, so that one outside process can play the whole batch.
    for (const [index, seating] of this.#seatings.entries()) {
      const players = seating.map(
        (bot, seat) => this.#builtIn[bot] ?? this.#outsiders!.playerAt(index, seat),
      );
      for (const { result, games } of sets) {
        const { context } = await this.#playGame(result, index, players);
        const totals = totalsOf(context);
        const winners = context.winners.length > 0 ? context.winners : this.#leaders(totals);
        for (const bot of seating) result.bots[bot]!.games++;
        for (const seat of winners) result.bots[seating[seat]!]!.wins += WHOLE_WIN / winners.length;
        if (withRecords) games.push({ record: recordOf(this.#game, context), totals, winners });
        // The later sets assumed that this bot would play on.
        if (disqualifies(result)) sets.length = result.set - start + 1;
      }
      startUpMs += (await this.#outsiders?.leave(index)) ?? 0;
    }
    return { sets, startUpMs, disqualifies: disqualifies(sets.at(-1)!.result) };
  }

  #leaders(totals: readonly number[]): Seat[] {
    const best = this.#game.bestScore === "highest" ? Math.max : Math.min;
    return seatsWith(totals, best(...totals));
  }

  async #playGame(result: SetResult, index: number, players: Player[]): Promise<GameSnapshot> {
    const { bots, rules, seats, seed, unit } = this.#plan;
    const seating = this.#seatings[index]!;
    const randoms = seating.map((_bot, seat) =>
      randomFrom(seatSeed(seed, result.set, index, seat)),
    );
    const referee = new Referee(this.#game, { seed: dealSeed(seed, result.set) });
    referee.begin(
      seating.map((bot) => bots[bot]!.name),
      unit === "deals" ? this.#measures.singleDealRules(rules, seats, result.set + 1) : rules,
    );
    for (;;) {
      while (!referee.snapshot.hasTag("dealOver")) {
        const { snapshot } = referee;
        const { turn } = snapshot.context;
        const move = await this.#ask(players[turn]!, snapshot, randoms[turn]!, result, index);
        const refusal = referee.play(move);
        if (refusal) throw new Error(`${bots[seating[turn]!]!.name} played ${move}: ${refusal}`);
      }
      this.#measureDeal(referee.snapshot, result, seating);
      if (unit === "deals" || referee.snapshot.hasTag("matchOver")) return referee.snapshot;
      referee.nextDeal();
    }
  }

  /** The player's move, or a random one if it commits a fault or has been disqualified. */
  async #ask(
    player: Player,
    snapshot: GameSnapshot,
    random: Random,
    result: SetResult,
    index: number,
  ): Promise<Move> {
    const { context } = snapshot;
    const bot = this.#seatings[index]![context.turn]!;
    const account = result.bots[bot]!;
    if (!account.disqualified && !this.#disqualified.includes(bot)) {
      account.moves++;
      try {
        const { move, ms } = await player(snapshot, random);
        if (ms === null) return move;
        account.timedMoves++;
        account.thinkMs += ms;
        account.slowestMs = Math.max(account.slowestMs, ms);
        return move;
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        const game = `set ${result.set + 1}, seating ${index + 1}`;
        const place = `${this.#game.dealNoun} ${dealNumber(context)}, move ${context.moves.length + 1}`;
        const first = `${error.message} (${game}, ${place})`;
        addFaults(account.faults, { cause: error.cause, count: 1, first });
        account.disqualified = isOverFaultLimit(account);
      }
    }
    return randomMove(this.#game, snapshot, random);
  }

  #measureDeal(snapshot: GameSnapshot, result: SetResult, seating: Seating): void {
    const { ofSeat, ofTable } = this.#measures;
    const { rules, scores } = snapshot.context;
    const view = this.#game.view(snapshot, "all");
    result.deals++;
    ofTable.forEach(({ of }, index) => (result.measures[index]! += Number(of(view, rules))));
    for (const [seat, score] of scores.at(-1)!.entries()) {
      const account = result.bots[seating[seat]!]!;
      account.deals++;
      account.points += score;
      account.scores[score] = (account.scores[score] ?? 0) + 1;
      ofSeat.forEach(({ of }, index) => (account.measures[index]! += Number(of(view, seat))));
    }
  }
}
