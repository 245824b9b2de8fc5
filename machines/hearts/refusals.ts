import { cardNamed, isCardName, nameOf, SUIT_WORDS } from "../cards/card.ts";
import { quote, showCard } from "../cards/notation.ts";
import type { GameEvent } from "../match/game.ts";
import { counted } from "../words.ts";
import { cardsLeftToPass, handToPlay, type HeartsContext, positionOf } from "./context.ts";
import { openingLeadOf } from "./rules/play.ts";

function explainMissingCard({ players, passes, turn }: HeartsContext, card: string): string {
  if (!isCardName(card)) return `${quote(card)} is not a card`;
  return passes[turn]!.includes(cardNamed(card))
    ? `${players[turn]} has already passed ${showCard(card)}`
    : `${players[turn]} does not hold ${showCard(card)}`;
}

export function explainRefusal(reason: string, context: HeartsContext, event: GameEvent): string {
  const { rules } = context;
  switch (reason) {
    case "notInHand":
      return explainMissingCard(context, String(event.card));
    case "alreadyChosen":
      return "That card is already chosen";
    case "tooManyChosen":
      return "Only three cards are passed. Put one back first";
    case "tooFewChosen":
      return `Choose ${counted(cardsLeftToPass(context) - context.chosen.length, "more card")} to pass`;
    case "passFirst":
      return "No card is played until everyone has passed";
    case "noPass":
      return context.direction === "hold" ? "Nobody passes in this hand" : "The pass is over";
    case "openingLead":
      return `The first trick must be led with the lowest club, ${showCard(nameOf(openingLeadOf(handToPlay(context))))}`;
    case "followSuit":
      return `Follow suit: ${SUIT_WORDS[positionOf(context).ledSuit]} were led`;
    case "firstTrick":
      return "Hearts and Q♠ cannot be played to the first trick";
    case "penaltyLead": {
      const barred = rules.queenLeadsFreely ? "Hearts" : "Hearts and Q♠";
      const breaker = rules.queenBreaksHearts ? "a heart or Q♠" : "a heart";
      return `${barred} cannot be led until ${breaker} has been played`;
    }
    case "pointsLeft":
      return "There may still be points to take";
    case "mayLoseTrick":
      return "Another player may still win a trick";
    default:
      return reason;
  }
}
