import type { CardName } from "../../../../machines/cards/card.ts";
import { fillsFaceUp } from "../../../../machines/ganderpoke/rules/moves.ts";
import type { GanderpokeView } from "../../../../machines/ganderpoke/view.ts";
import type { GanderpokeSeatProps } from "./props.ts";

// Worked out from the holder's view alone, so that nobody else learns where the Joker is.

/** The gap counts, until it is filled. */
const cellsToTurnUp = ({ square }: GanderpokeView): number =>
  square.filter((card) => card === null).length;

/** Whether the round could end before a holder who keeps the Joker this turn has another. */
const isLastChance = (view: GanderpokeView): boolean =>
  view.hand.includes("JK") && cellsToTurnUp(view) <= 2 && (!view.gap || fillsFaceUp(view.gap.take));

/** Whether laying this card could leave the Joker in the player's hand at the end of the round. */
export const risksJoker = (view: GanderpokeView, card: CardName): boolean =>
  view.gap !== null && card !== "JK" && isLastChance(view);

export function jokerWarning({ view, rules, state }: GanderpokeSeatProps): string | undefined {
  if (!isLastChance(view) || view.chosen === "JK" || view.gap?.take === "faceUp") return undefined;
  const isLastCell = cellsToTurnUp(view) === 1;
  const cost = view.deal < rules.rounds ? "score nothing" : "lose the match";
  const threat = "can end the round with the Joker in your hand";

  if (view.toAct !== view.seat) return isLastCell ? `Your opponent ${threat}.` : undefined;
  if (state === "placed") return isLastCell ? `End your turn. Your opponent ${threat}.` : undefined;
  if (!view.gap) return "Take a card, and lay your Joker: the round is about to end.";
  if (!view.chosen) return `The round is about to end. Lay your Joker, or you may ${cost}.`;
  return isLastCell
    ? `This ends the round with the Joker in your hand: you will ${cost}.`
    : `Your opponent ${threat}: you would ${cost}.`;
}
