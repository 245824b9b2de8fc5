import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";

/** 128 random bits, as four 32-bit integers. */
export type Seed = readonly number[];
export type Random = RandomGenerator;

export const freshSeed = (): Seed => [...crypto.getRandomValues(new Int32Array(4))];

export const randomFrom = (seed: Seed): Random => xoroshiro128plusFromState(seed);

export const pickOne = <Item>(items: readonly Item[], random: Random): Item =>
  items[uniformInt(random, 0, items.length - 1)]!;

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const order = [...items];
  for (let last = order.length - 1; last > 0; last--) {
    const other = uniformInt(random, 0, last);
    [order[last], order[other]] = [order[other]!, order[last]!];
  }
  return order;
}
