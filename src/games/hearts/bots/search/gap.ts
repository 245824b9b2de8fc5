export interface Gap {
  readonly mean: number;
  /** The mean's standard error. */
  readonly noise: number;
}

/** How much higher one list of results is than another, world by world. */
export function gapBetween(
  results: readonly number[],
  others: readonly number[],
  weights: readonly number[],
): Gap {
  let [sum, totalWeight] = [0, 0];
  for (let at = 0; at < weights.length; at++) {
    sum += weights[at]! * (results[at]! - others[at]!);
    totalWeight += weights[at]!;
  }
  const mean = sum / totalWeight;
  let squares = 0;
  for (let at = 0; at < weights.length; at++) {
    squares += (weights[at]! * (results[at]! - others[at]! - mean)) ** 2;
  }
  return { mean, noise: Math.sqrt(squares) / totalWeight };
}
