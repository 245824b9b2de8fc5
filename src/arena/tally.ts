import type { Game } from "../../machines/match/game.ts";
import { loadGame, loadMeasures } from "../games/load.ts";
import type { GameMeasures, Measure } from "../games/measures.ts";
import {
  isDecisive,
  type IntervalWidth,
  reachAtAnyTime,
  reachAtEnd,
  RISK,
  setsToDecide,
} from "./confidence.ts";
import { MAX_SETS, type Plan } from "./plan.ts";
import { VariantsTally } from "./playtest/variants-tally.ts";
import { type Estimate, Ratios } from "./ratios.ts";
import {
  addFaults,
  blankBotResult,
  type BotResult,
  countFaults,
  isOverFaultLimit,
  type SetResult,
  WHOLE_WIN,
} from "./results.ts";
import { seatingsOf } from "./seatings.ts";
import type { BotSummary, Measured, Pair, Setback, Summary } from "./summary.ts";
import { shortfall } from "./worst-deals.ts";

/** Each point of a trend lies this much further on than the last, and only the latest are kept. */
const TREND_STEP = 1.04;
const TREND_POINTS = 60;
const WORST_KEPT = 3;

/** Adds up a run's sets as they come, in memory that does not grow with their number. */
export class Tally {
  readonly plan: Plan;
  readonly game: Game;
  readonly measures: GameMeasures;
  readonly seatings: number;
  readonly #totals: BotResult[];
  readonly #trends: (Estimate & { sets: number })[][];
  readonly #points: Ratios;
  readonly #wins: Ratios;
  readonly #ofSeat: Ratios[];
  readonly #ofTable: Ratios;
  readonly #worst: Setback[][];
  readonly #variants: VariantsTally | undefined;
  #sets = 0;

  static async of(plan: Plan): Promise<Tally> {
    return new Tally(plan, await loadGame(plan.game), await loadMeasures(plan.game));
  }

  private constructor(plan: Plan, game: Game, measures: GameMeasures) {
    this.plan = plan;
    this.game = game;
    this.measures = measures;
    this.seatings = seatingsOf(plan).length;
    this.#totals = plan.bots.map(() => blankBotResult(measures));
    this.#trends = plan.bots.map(() => []);
    this.#points = new Ratios(plan.bots.length);
    this.#wins = new Ratios(plan.bots.length);
    this.#ofSeat = plan.bots.map(() => new Ratios(measures.ofSeat.length));
    this.#ofTable = new Ratios(measures.ofTable.length);
    this.#worst = plan.bots.map(() => []);
    this.#variants = plan.variants && new VariantsTally(game, measures, plan);
  }

  get sets(): number {
    return this.#sets;
  }

  get disqualified(): number[] {
    return this.#totals.flatMap(({ disqualified }, bot) => (disqualified ? [bot] : []));
  }

  /** Whether a run that plays until it is decided has found first place. */
  get isSettled(): boolean {
    if (!this.plan.untilDecided || this.#sets === 0) return false;
    const { contenders, reach } = this.#standing();
    return contenders
      .slice(1)
      .every((bot) => isDecisive(this.#points.difference(contenders[0]!, bot, reach), this.#sets));
  }

  /** Whether a result that was read from a file has this run's shape. */
  fits({ bots, measures, variants }: SetResult): boolean {
    return (
      bots.length === this.plan.bots.length &&
      measures.length === this.measures.ofTable.length &&
      bots.every((bot) => bot.measures.length === this.measures.ofSeat.length) &&
      (this.#variants?.fits(variants) ?? true)
    );
  }

  /** A set that was just added, without the records of deals that are not among the worst. */
  trimmed(result: SetResult): SetResult {
    const bots = result.bots.map((bot, index) =>
      this.#worst[index]!.some(({ set }) => set === result.set)
        ? bot
        : { ...bot, worst: undefined },
    );
    return { ...result, bots };
  }

  add({ set, bots, deals, measures, variants }: SetResult): void {
    this.#sets++;
    this.#variants?.add(variants!);
    this.#points.add(bots.map((bot) => [bot.points, bot.deals]));
    this.#wins.add(bots.map((bot) => [bot.wins, bot.games * WHOLE_WIN]));
    this.#ofTable.add(measures.map((total) => [total, deals]));
    for (const [index, bot] of bots.entries()) {
      this.#ofSeat[index]!.add(bot.measures.map((total) => [total, bot.deals]));
      addUp(this.#totals[index]!, bot);
      if (bot.worst) {
        this.#worst[index] = [...this.#worst[index]!, { set, ...bot.worst }]
          .sort((a, b) => shortfall(this.game, b) - shortfall(this.game, a))
          .slice(0, WORST_KEPT);
      }
      const trend = this.#trends[index]!;
      if (this.#sets < TREND_STEP * (trend.at(-1)?.sets ?? 0)) continue;
      trend.push({ sets: this.#sets, ...this.#points.estimate(index) });
      if (trend.length > TREND_POINTS) trend.shift();
    }
  }

  /** Needs at least one set. */
  summary(): Summary {
    const { title, dealNoun, bestScore } = this.game;
    const { ranking, contenders, reach } = this.#standing();
    const { variants: _variants, ...plan } = this.plan;
    const rules = Object.entries(this.plan.rules).filter(
      ([rule]) => this.plan.unit === "matches" || rule !== this.measures.lengthRule,
    );
    return {
      ...plan,
      rules: Object.fromEntries(rules),
      title,
      dealNoun,
      bestScore,
      setsPlayed: this.#sets,
      seatings: this.seatings,
      bots: this.plan.bots.map((_bot, index) => this.#bot(index, ranking.indexOf(index) + 1)),
      pairs: contenders.flatMap((first, place) =>
        contenders.slice(place + 1).map((second) => this.#pair(first, second, reach)),
      ),
      table: this.#measured(this.measures.ofTable, this.#ofTable),
      ...this.#variants?.summary(),
    };
  }

  /** The bots from best to worst, those of them that are compared, and how cautiously. */
  #standing(): { ranking: number[]; contenders: number[]; reach: IntervalWidth } {
    const { bots, untilDecided } = this.plan;
    const sign = this.game.bestScore === "lowest" ? 1 : -1;
    // A lone candidate is compared with the field, and several with each other.
    const hasRivals = bots.filter(({ isField }) => !isField).length > 1;
    const tier = (bot: number): number =>
      this.#totals[bot]!.disqualified ? 2 : Number(hasRivals && bots[bot]!.isField === true);
    const ranking = [...bots.keys()].sort(
      (a, b) => tier(a) - tier(b) || sign * (this.#points.mean(a) - this.#points.mean(b)),
    );
    const contenders = ranking.filter((bot) => tier(bot) === 0);
    // The pairs share the risk, so that the whole run errs at most one time in twenty.
    const risk = RISK / ((contenders.length * (contenders.length - 1)) / 2);
    return { ranking, contenders, reach: (untilDecided ? reachAtAnyTime : reachAtEnd)(risk) };
  }

  #bot(index: number, rank: number): BotSummary {
    const { name, spec, isField = false } = this.plan.bots[index]!;
    const total = this.#totals[index]!;
    const { mean, ci95 } = this.#points.estimate(index);
    return {
      name,
      spec,
      isField,
      rank,
      meanScore: mean,
      ci95,
      wins: this.#winRate(this.#wins.estimate(index)),
      games: total.games,
      deals: total.deals,
      moves: total.moves,
      msPerMove: total.thinkMs / Math.max(1, total.timedMoves),
      slowestMs: total.slowestMs,
      faults: countFaults(total.faults),
      faultCauses: structuredClone(total.faults),
      disqualified: total.disqualified,
      measures: this.#measured(this.measures.ofSeat, this.#ofSeat[index]!),
      scores: { ...total.scores },
      trend: [...this.#trends[index]!],
      worst: this.#worst[index]!,
    };
  }

  #pair(first: number, second: number, reach: IntervalWidth): Pair {
    const score = this.#points.difference(first, second, reach);
    const decided = isDecisive(score, this.#sets);
    const standardError = this.#points.difference(first, second, () => 1).ci95;
    const needed =
      decided || standardError === null
        ? null
        : setsToDecide(Math.abs(score.mean) / standardError, this.#sets, reach, MAX_SETS);
    return {
      first: this.plan.bots[first]!.name,
      second: this.plan.bots[second]!.name,
      score,
      wins: this.#wins.difference(first, second, reach),
      decided,
      moreSets: needed && needed - this.#sets,
    };
  }

  #measured(
    measures: readonly Omit<Measure<[]>, "of">[],
    ratios: Ratios,
  ): Record<string, Measured> {
    return Object.fromEntries(
      measures.map(({ key, label, isRate }, index) => {
        const { mean, ci95 } = ratios.estimate(index);
        // What has never varied gives no measure of how much it can.
        return [key, { label, isRate, mean, ci95: ci95 || null }];
      }),
    );
  }

  /** A clean sweep shows no spread, so it gets the exact binomial bound. */
  #winRate({ mean, ci95 }: Estimate): Estimate {
    if (ci95 === null) return { mean, ci95 };
    const isExtreme = mean === 0 || mean === 1;
    return { mean, ci95: isExtreme ? 1 - 0.05 ** (1 / this.#sets) : Math.min(1, ci95) };
  }
}

function addUp(total: BotResult, bot: BotResult): void {
  for (const key of ["games", "deals", "moves", "timedMoves", "thinkMs"] as const) {
    total[key] += bot[key];
  }
  total.slowestMs = Math.max(total.slowestMs, bot.slowestMs);
  for (const [score, deals] of Object.entries(bot.scores)) {
    total.scores[score] = (total.scores[score] ?? 0) + deals;
  }
  for (const fault of bot.faults) addFaults(total.faults, fault);
  total.disqualified ||= bot.disqualified || isOverFaultLimit(total);
}
