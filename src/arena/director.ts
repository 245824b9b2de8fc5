import { type Random, randomFrom } from "../../machines/cards/random.ts";
import type { Game, GameSnapshot, MatchContext, Seat } from "../../machines/match/game.ts";
import { dealNumber, seatsWith, totalsOf } from "../../machines/match/match.ts";
import { Referee } from "../../machines/match/referee.ts";
import type { Step } from "../../machines/match/step.ts";
import { type GameRecord, recordOf } from "../../machines/record/record.ts";
import { loadGame, loadMeasures } from "../games/load.ts";
import type { GameMeasures } from "../games/measures.ts";
import { BotFault } from "./faults.ts";
import { isLevel, type Plan, PlanError, rulesOfVariant, type Span } from "./plan.ts";
import { type Answer, builtInPlayer, type Player, randomAnswer } from "./players.ts";
import { Observer } from "./playtest/observer.ts";
import {
  addFaults,
  blankSetResult,
  isOverFaultLimit,
  type SetResult,
  WHOLE_WIN,
} from "./results.ts";
import { type Leg, legsOf, type Seating } from "./seatings.ts";
import { dealSeed, seatSeed } from "./seeds.ts";
import { worstDealOf } from "./worst-deals.ts";

/** An edited chart may never end its game. */
const MAX_MOVES_A_GAME = 100_000;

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
  /** One for each leg, if records were asked for. */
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
  /** A player that serves this seat of this leg and no other, and so meets no deal twice. */
  playerAt(leg: number, seat: Seat, set: number): Player;
  /** Ends a leg's turn, and gives the time that its players took to start. */
  leave(leg: number): Promise<number>;
  restart(): Promise<void>;
}

const disqualifies = ({ bots }: SetResult): boolean => bots.some((bot) => bot.disqualified);

/** Plays batches of a run's sets, with the game's machine as referee. One runs in each worker. */
export class Director {
  readonly #plan: Plan;
  readonly #game: Game;
  readonly #measures: GameMeasures;
  readonly #builtIn: readonly (Player | undefined)[];
  readonly #outsiders: Outsiders | undefined;
  readonly #observer: Observer | undefined;
  readonly #legs: readonly Leg[];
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
    this.#observer = plan.variants && new Observer(game, measures, plan);
    this.#legs = legsOf(plan);
  }

  async play({ start, end, withRecords, disqualified }: Batch): Promise<PlayedBatch> {
    if (disqualified.length > this.#disqualified.length) {
      // Some sets are now played again, and so need processes that are new to them.
      await this.#outsiders?.restart();
      this.#observer?.forget();
    }
    this.#disqualified = disqualified;
    const sets = Array.from({ length: end - start }, (_set, offset): PlayedSet => ({
      result: blankSetResult(this.#plan, this.#measures, start + offset),
      games: [],
    }));
    const ends = sets.map((): MatchContext[] => []);
    let startUpMs = 0;
    // Leg by leg, so that one outside process can play the whole batch.
    for (const leg of this.#legs.keys()) {
      for (const [offset, { result, games }] of sets.entries()) {
        const { context, totals, winners } = await this.#playGame(result, leg);
        ends[offset]!.push(context);
        if (withRecords) games.push({ record: recordOf(this.#game, context), totals, winners });
        // The later sets assumed that this bot would play on.
        if (disqualifies(result)) sets.length = offset + 1;
      }
      startUpMs += (await this.#outsiders?.leave(leg)) ?? 0;
    }
    for (const [offset, { result }] of sets.entries()) {
      if (this.#observer) this.#observer.trim(result);
      else this.#noteWorstDeals(result, ends[offset]!);
    }
    return { sets, startUpMs, disqualifies: disqualifies(sets.at(-1)!.result) };
  }

  #noteWorstDeals({ bots }: SetResult, ends: readonly MatchContext[]): void {
    for (const [bot, account] of bots.entries()) {
      if (account.disqualified || this.#disqualified.includes(bot)) continue;
      const worst = worstDealOf(this.#game, bot, this.#legs, ends);
      if (worst) account.worst = worst;
    }
  }

  async #playGame(
    result: SetResult,
    leg: number,
  ): Promise<Omit<PlayedGame, "record"> & { context: MatchContext }> {
    const { seating, variant } = this.#legs[leg]!;
    const steps: Step[] = [];
    const { ends, choices } = await this.#referee(
      result,
      leg,
      this.#observer && ((step) => steps.push(step)),
    );
    const { context } = ends.at(-1)!;
    const totals = totalsOf(context);
    const best = this.#game.bestScore === "highest" ? Math.max : Math.min;
    const winners =
      context.winners.length > 0 ? context.winners : seatsWith(totals, best(...totals));
    for (const end of ends) this.#measureDeal(end, result, seating);
    for (const bot of seating) result.bots[bot]!.games++;
    for (const seat of winners)
      result.bots[seating[seat]!]!.wins += Math.round(WHOLE_WIN / winners.length);
    this.#observer?.watch(result, variant, recordOf(this.#game, context), {
      steps,
      ends,
      seating,
      totals,
      winners,
      choices,
    });
    return { context, totals, winners };
  }

  /** Gives the end of each deal, and how many moves were legal at each decision. */
  async #referee(
    result: SetResult,
    leg: number,
    onStep?: (step: Step) => void,
  ): Promise<{ ends: GameSnapshot[]; choices: number[] }> {
    const { bots, seats, seed, unit } = this.#plan;
    const { seating, variant, luck } = this.#legs[leg]!;
    const players = seating.map(
      (bot, seat) => this.#builtIn[bot] ?? this.#outsiders!.playerAt(leg, seat, result.set),
    );
    const randoms = seating.map((_bot, seat) => randomFrom(seatSeed(seed, result.set, luck, seat)));
    const referee = new Referee(this.#game, { seed: dealSeed(seed, result.set) }, onStep);
    const stopIf = (problem: string | null): void => {
      if (problem === null) return;
      const state = JSON.stringify(referee.snapshot.value);
      const place = this.#placeOf(referee.snapshot, result, leg);
      throw new PlanError(`The game cannot go on from the state ${state} (${place}). ${problem}`);
    };

    const rules = rulesOfVariant(this.#plan, variant);
    const names = seating.map((bot) => bots[bot]!.name);
    stopIf(
      referee.begin(
        names,
        unit === "deals" ? this.#measures.singleDealRules(rules, seats, result.set + 1) : rules,
      ),
    );
    const ends: GameSnapshot[] = [];
    const choices: number[] = [];
    for (let turns = 0; turns < MAX_MOVES_A_GAME; turns++) {
      const { snapshot } = referee;
      if (snapshot.hasTag("dealOver")) {
        ends.push(snapshot);
        if (unit === "deals" || snapshot.hasTag("matchOver")) return { ends, choices };
        stopIf(referee.nextDeal());
      } else {
        const { turn } = snapshot.context;
        const answer = await this.#ask(players[turn]!, snapshot, randoms[turn]!, result, leg);
        choices.push(answer.choices);
        stopIf(answer.choices === 0 ? "No move is legal" : referee.play(answer.move));
      }
    }
    throw new PlanError(`A game has not ended after ${MAX_MOVES_A_GAME} moves`);
  }

  #placeOf({ context }: GameSnapshot, { set }: SetResult, leg: number): string {
    const deal = `${this.#game.dealNoun} ${dealNumber(context)}`;
    return `set ${set + 1}, seating ${leg + 1}, ${deal}, move ${context.moves.length + 1}`;
  }

  /** The player's move, or a random one if it commits a fault or has been disqualified. */
  async #ask(
    player: Player,
    snapshot: GameSnapshot,
    random: Random,
    result: SetResult,
    leg: number,
  ): Promise<Answer> {
    const bot = this.#legs[leg]!.seating[snapshot.context.turn]!;
    const account = result.bots[bot]!;
    if (!account.disqualified && !this.#disqualified.includes(bot)) {
      account.moves++;
      try {
        const answer = await player(snapshot, random);
        if (answer.ms === null) return answer;
        account.timedMoves++;
        account.thinkMs += answer.ms;
        account.slowestMs = Math.max(account.slowestMs, answer.ms);
        return answer;
      } catch (error) {
        if (!(error instanceof BotFault)) throw error;
        const first = `${error.message} (${this.#placeOf(snapshot, result, leg)})`;
        addFaults(account.faults, { cause: error.cause, count: 1, first });
        account.disqualified = isOverFaultLimit(account);
      }
    }
    return randomAnswer(this.#game, snapshot, random);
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
