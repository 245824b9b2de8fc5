export interface PairedDifference {
  readonly mean: number;
  /** The mean's standard error. */
  readonly noise: number;
}

/** How much higher one list of results is than another, world by world. */
export function differenceBetween(
  results: readonly number[],
  others: readonly number[],
): PairedDifference {
  const count = results.length;
  let sum = 0;
  for (let at = 0; at < count; at++) sum += results[at]! - others[at]!;
  const mean = sum / count;
  let squares = 0;
  for (let at = 0; at < count; at++) squares += (results[at]! - others[at]! - mean) ** 2;
  return { mean, noise: Math.sqrt(squares) / count };
}
