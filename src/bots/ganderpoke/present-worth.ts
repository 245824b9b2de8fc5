import type { Card } from "../../../machines/cards/card.ts";
import type { GanderpokeRules } from "../../../machines/ganderpoke/rules/options.ts";
import {
  highAndLow,
  leadingRank,
  type Strength,
  tierOf,
} from "../../../machines/ganderpoke/rules/poker.ts";
import {
  HIGH_SHARE,
  LOW_SHARE,
  lacksCombination,
} from "../../../machines/ganderpoke/rules/scoring.ts";

/** A point for each step up the combinations and a tenth for each rank; kickers break ties. */
const levelOf = (strength: Strength): number =>
  tierOf(strength) + leadingRank(strength) / 10 + (strength % 2 ** 13) / 2 ** 13 / 100;

/** How good eight cards would be if the round ended now, the high and the low weighed as they score. */
export function presentWorth(hand: readonly Card[], rules: GanderpokeRules): number {
  const { high, low } = highAndLow(hand, rules.aceLow);
  if (lacksCombination(high.strength, rules)) return -Infinity;
  return HIGH_SHARE * levelOf(high.strength) - LOW_SHARE * levelOf(low.strength);
}
