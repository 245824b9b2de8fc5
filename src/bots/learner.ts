export const logistic = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/** Weights that climb a slope. Each takes steps that shrink as its slopes add up, as in AdaGrad. */
export class Learner {
  readonly weights: Float32Array;
  /** The size of a step, before it shrinks. */
  rate = 0;
  private readonly squares: Float32Array;
  private readonly unit: number;

  /**
   * The sums of squared slopes start at `caution`, so that a weight seen only a few times stays put.
   * `unit` is what a weight of 1 stands for.
   */
  constructor(weights: Float32Array, caution: number, unit = 1) {
    this.weights = weights;
    this.unit = unit;
    this.squares = new Float32Array(weights.length).fill(caution);
  }

  push(index: number, slope: number): void {
    const step = (this.rate * slope) / this.unit;
    this.weights[index]! += step / Math.sqrt((this.squares[index]! += slope * slope));
  }
}
