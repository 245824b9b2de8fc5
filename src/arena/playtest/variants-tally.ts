import type { Game } from "../../../machines/match/game.ts";
import type { GameMeasures } from "../../games/measures.ts";
import { outlineOf } from "../../statecharts/outline/outline.ts";
import { isDecisive, reachAtEnd, RISK } from "../confidence.ts";
import type { Plan } from "../plan.ts";
import { type Estimate, Ratios } from "../ratios.ts";
import type { VariantResult } from "../results.ts";
import type { Comparison, Playtest } from "../summary.ts";
import { type Gauge, gaugesOf } from "./gauges.ts";
import { addTraffic, noTraffic, type Traffic } from "./traffic.ts";
import { variantName } from "./wording.ts";

/** The sets that began one way, or all of them. */
interface Group extends Pick<Comparison, "split" | "group"> {
  sets: number;
  /** For each gauge, a ratio for each variant. */
  readonly ratios: readonly Ratios[];
}

/** Adds up what a playtest's sets showed of each variant. */
export class VariantsTally {
  readonly #game: Game;
  readonly #variants: readonly object[];
  readonly #splits: readonly string[];
  readonly #gauges: readonly Gauge[];
  readonly #traffic: readonly Traffic[];
  readonly #groups = new Map<string, Group>();

  constructor(game: Game, measures: GameMeasures, plan: Plan) {
    this.#game = game;
    this.#variants = plan.variants!;
    this.#splits = (measures.splits ?? []).map(({ label }) => label);
    this.#gauges = gaugesOf(game, measures, plan);
    this.#traffic = this.#variants.map(noTraffic);
  }

  fits(results: readonly VariantResult[] = []): boolean {
    return (
      results.length === this.#variants.length &&
      results.every(({ readings }) => readings.length === this.#gauges.length)
    );
  }

  add(results: readonly VariantResult[]): void {
    for (const [variant, result] of results.entries()) addTraffic(this.#traffic[variant]!, result);
    this.#addTo(null, null, results);
    for (const [index, split] of this.#splits.entries()) {
      // A rule can change how a deal begins, so a set may join a group under only some variants.
      for (const group of new Set(results.flatMap(({ groups }) => groups[index] ?? []))) {
        this.#addTo(
          split,
          group,
          results.map((result) => (result.groups[index] === group ? result : null)),
        );
      }
    }
  }

  summary(): Playtest {
    const never = outlineOf(this.#game.machine).transitions.map(({ id }) => [id, 0]);
    const place = ({ split }: Group): number => this.#splits.indexOf(split!);
    return {
      variants: this.#traffic.map(({ taken, examples }, variant) => ({
        name: variantName(this.#game, this.#variants[variant]!),
        rules: this.#variants[variant]!,
        taken: { ...Object.fromEntries(never), ...taken },
        examples: { ...examples },
      })),
      comparisons: [...this.#groups.values()]
        .sort((a, b) => place(a) - place(b) || a.group!.localeCompare(b.group!, "en"))
        .map((group) => this.#compare(group)),
    };
  }

  #addTo(
    split: string | null,
    group: string | null,
    results: readonly (VariantResult | null)[],
  ): void {
    const key = JSON.stringify([split, group]);
    if (!this.#groups.has(key)) {
      const ratios = this.#gauges.map(() => new Ratios(results.length));
      this.#groups.set(key, { split, group, sets: 0, ratios });
    }
    const total = this.#groups.get(key)!;
    total.sets++;
    for (const [gauge, ratios] of total.ratios.entries()) {
      ratios.add(results.map((result) => result?.readings[gauge] ?? [0, 0]));
    }
  }

  #compare({ split, group, sets, ratios }: Group): Comparison {
    const variants = [...this.#variants.keys()];
    // The differences in one table share the risk, as the pairs of a tournament do.
    const reach = reachAtEnd(RISK / (ratios.length * (variants.length - 1)));
    const rows = this.#gauges.map(({ key, label, isRate, isResult = false }, gauge) => ({
      key,
      label,
      isRate,
      isResult,
      values: variants.map((variant) => known(ratios[gauge]!.estimate(variant))),
      differences: variants.slice(1).map((variant) => {
        const difference = known(ratios[gauge]!.difference(variant, 0, reach));
        return difference && { ...difference, decided: isDecisive(difference, sets) };
      }),
    }));
    return { split, group, sets, rows };
  }
}

/** Null if no set gave a reading. */
const known = (estimate: Estimate): Estimate | null =>
  Number.isNaN(estimate.mean) ? null : estimate;
