import type { Game } from "../../../machines/match/game.ts";
import type { GameRecord } from "../../../machines/record/record.ts";
import type { GameMeasures } from "../../games/measures.ts";
import type { Plan } from "../plan.ts";
import type { SetResult } from "../results.ts";
import { type Gauge, gaugesOf, type WatchedGame } from "./gauges.ts";
import { countSteps, noTraffic } from "./traffic.ts";

/** Watches one worker's games for a playtest, and writes what it sees into each set's result. */
export class Observer {
  readonly #game: Game;
  readonly #measures: GameMeasures;
  readonly #gauges: readonly Gauge[];
  /** Each variant and transition for which an example has been handed in. */
  readonly #illustrated = new Set<string>();

  constructor(game: Game, measures: GameMeasures, plan: Plan) {
    this.#game = game;
    this.#measures = measures;
    this.#gauges = gaugesOf(game, measures, plan);
  }

  watch(result: SetResult, variant: number, record: GameRecord, watched: WatchedGame): void {
    const { steps } = watched;
    const account = ((result.variants ??= [])[variant] ??= {
      groups: this.#groupsOf(watched),
      readings: this.#gauges.map(() => [0, 0]),
      ...noTraffic(),
    });
    for (const [index, gauge] of this.#gauges.entries()) {
      const [total, over] = gauge.of(watched);
      account.readings[index]![0] += total;
      account.readings[index]![1] += over;
    }
    countSteps(account, record, steps);
  }

  /** Given the sets in order, it leaves each only the examples that no earlier one had. */
  trim({ variants = [] }: SetResult): void {
    for (const [variant, { examples }] of variants.entries()) {
      for (const id of Object.keys(examples)) {
        if (this.#illustrated.has(`${variant} ${id}`)) delete examples[id];
        this.#illustrated.add(`${variant} ${id}`);
      }
    }
  }

  /** For when sets that were handed in have been dropped. */
  forget(): void {
    this.#illustrated.clear();
  }

  #groupsOf({ steps }: WatchedGame): string[] {
    const { after: dealt } = steps.find(({ after }) => after.context.pack.length > 0)!;
    const view = this.#game.view(dealt, "all");
    return (this.#measures.splits ?? []).map(({ of }) => of(view));
  }
}
