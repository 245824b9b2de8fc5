import { type IntervalWidth, reachAtEnd, RISK } from "./confidence.ts";

export interface Estimate {
  readonly mean: number;
  /** Half the width of the 95% interval; null where the sets give none. */
  readonly ci95: number | null;
}

/** A set's total of something, and the number of deals or games that it is a total over. */
export type Fraction = readonly [total: number, over: number];

const USUAL_REACH = reachAtEnd(RISK);

/**
 * Running estimates of several ratios, such as each bot's points a deal, and of their differences.
 * The games of a set share their cards, so the set is the unit of sampling. Matches differ in
 * length, so each mean is a ratio of totals, and its variance comes from the delta method.
 */
export class Ratios {
  readonly #sums: number[];
  readonly #products: number[][];
  #sets = 0;

  constructor(size: number) {
    this.#sums = Array.from({ length: 2 * size }, () => 0);
    this.#products = this.#sums.map(() => [...this.#sums]);
  }

  add(fractions: readonly Fraction[]): void {
    const terms: number[] = [];
    for (const [total, over] of fractions) terms.push(total, over);
    this.#sets++;
    terms.forEach((term, row) => {
      this.#sums[row]! += term;
      terms.forEach((other, column) => (this.#products[row]![column]! += term * other));
    });
  }

  mean(index: number): number {
    return this.#sums[2 * index]! / this.#sums[2 * index + 1]!;
  }

  estimate(index: number): Estimate {
    return { mean: this.mean(index), ci95: this.#margin(this.#gradient(index, 1), USUAL_REACH) };
  }

  /** Paired: luck that both had in a set cancels. */
  difference(first: number, second: number, reach = USUAL_REACH): Estimate {
    const gradient = [...this.#gradient(first, 1), ...this.#gradient(second, -1)];
    return { mean: this.mean(first) - this.mean(second), ci95: this.#margin(gradient, reach) };
  }

  /** How far a ratio moves for each unit added to each of its two sums. */
  #gradient(index: number, sign: number): [term: number, slope: number][] {
    const over = this.#sums[2 * index + 1]!;
    return [
      [2 * index, sign / over],
      [2 * index + 1, (-sign * this.mean(index)) / over],
    ];
  }

  #margin(gradient: readonly [term: number, slope: number][], reach: IntervalWidth): number | null {
    const freedom = this.#sets - 1;
    if (freedom < 1) return null;
    let squares = 0;
    for (const [row, slope] of gradient) {
      for (const [column, other] of gradient) {
        squares += slope * other * this.#products[row]![column]!;
      }
    }
    const variance = (Math.max(0, squares) * this.#sets) / freedom;
    const margin = reach(this.#sets) * Math.sqrt(variance);
    return Number.isFinite(margin) ? margin : null;
  }
}
