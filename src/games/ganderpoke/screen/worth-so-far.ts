import { type Card, type CardName, cardNamed, nameOf } from "../../../../machines/cards/card.ts";
import type { GanderpokeRules } from "../../../../machines/ganderpoke/rules/options.ts";
import { highAndLow } from "../../../../machines/ganderpoke/rules/poker.ts";
import { valueLines } from "../../../../machines/ganderpoke/rules/scoring.ts";
import {
  fiveView,
  type FiveView,
  type GanderpokeView,
  type LineView,
} from "../../../../machines/ganderpoke/view.ts";

// Help for a player, worked out from their view alone so that it can give nothing away.

export const cardIfAny = (name: CardName | null): Card | null => (name ? cardNamed(name) : null);

/** What the five rows and then the five columns are worth so far. */
export const linesSoFar = (square: GanderpokeView["square"], rules: GanderpokeRules): LineView[] =>
  valueLines(square.map(cardIfAny), rules).map(({ combination, points, jokerAs }) => ({
    combination,
    points,
    jokerAs: jokerAs === null ? null : nameOf(jokerAs),
  }));

export interface BestFives {
  readonly high: FiveView;
  readonly low: FiveView;
}

/** The best of the cards that the player is keeping. */
export function bestFives({ hand, chosen }: GanderpokeView, rules: GanderpokeRules): BestFives {
  const kept = hand.filter((card) => card !== chosen).map(cardNamed);
  const { high, low } = highAndLow(kept, rules.aceLow);
  return { high: fiveView(high), low: fiveView(low) };
}
