import { type Card, RANKS } from "../../../../machines/cards/card.ts";
import type { GanderpokeRules } from "../../../../machines/ganderpoke/rules/options.ts";
import {
  highAndLow,
  leadingRank,
  type Strength,
  tierOf,
} from "../../../../machines/ganderpoke/rules/poker.ts";
import {
  HIGH_SHARE,
  LOW_SHARE,
  lacksCombination,
} from "../../../../machines/ganderpoke/rules/scoring.ts";

/** A point for each step up the combinations, and a tenth for each rank. */
const levelOf = (strength: Strength): number => tierOf(strength) + leadingRank(strength) / 10;

/** Grows with the lesser cards, and stays below a tenth. */
const kickersOf = (strength: Strength): number =>
  (strength % 2 ** RANKS.length) / 2 ** RANKS.length / 20;

/** How good eight cards would be if the round ended now, the high and the low weighed as they score. */
export function presentWorth(hand: readonly Card[], rules: GanderpokeRules): number {
  const { high, low } = highAndLow(hand, rules.aceLow);
  if (lacksCombination(high.strength, rules)) return -Infinity;
  // Lows are often decided by their lesser cards, and highs hardly ever.
  const tieBreak = kickersOf(high.strength) / 1000 - kickersOf(low.strength);
  return HIGH_SHARE * levelOf(high.strength) - LOW_SHARE * levelOf(low.strength) + tieBreak;
}
