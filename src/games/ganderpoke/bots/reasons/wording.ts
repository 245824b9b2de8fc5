import { showCard, listCards } from "../../../../../machines/cards/notation.ts";
import type { Combination } from "../../../../../machines/ganderpoke/rules/poker.ts";
import type { WantedHand, Reason } from "./reason.ts";

/** More cards than this are counted and not named. */
const MOST_NAMED = 4;

const named = (combination: Combination): string =>
  combination === "two pairs" || combination === "four of a kind"
    ? combination
    : `a ${combination}`;

const goalWords = ({ combination, missing }: WantedHand): string =>
  `${listCards(missing)} would then give you ${named(combination)}`;

function reasonWords(reason: Reason): string {
  switch (reason.kind) {
    case "onlyJoker":
      return "Only the Joker may replace a face-up card.";
    case "catchesOpponent":
      return "This ends the round with the Joker in your opponent’s hand.";
    case "showdown":
      return `${reason.laysJoker ? "The Joker must not stay in your hand" : "No card is hidden now"}: you ${reason.high} the high and ${reason.low} the low.`;
    case "jokerLosesMatch":
      return "This is the last round, and whoever ends it holding the Joker loses the match.";
    case "lastChanceForJoker":
      return "Your opponent could end the round next turn, and a hand with the Joker scores nothing.";
    case "idleJoker":
      return "The Joker counts in neither your high nor your low, and you keep eight cards that can.";
    case "makesLine":
      return `It makes ${named(reason.combination)} in ${reason.line}, and you look the likelier to win the square.`;
    case "keeps":
      return `You still hold ${named(reason.combination)} without it.`;
    case "nears":
      return `${goalWords(reason)}.`;
    case "spare":
      return "Neither your high nor your low needs it.";
    case "unpaired":
      return "It pairs none of your other cards.";
    case "completes":
      return `That card gives you ${named(reason.combination)}.`;
    case "denies":
      return `Your opponent has taken ${listCards(reason.taken)}, and could use that card towards ${named(reason.combination)}.`;
    case "improvesHigh":
      return "That card improves your high.";
    case "improvesLow":
      return "That card improves your low.";
    case "fetches":
      return `Next turn you can swap the Joker for ${showCard(reason.card)}${
        reason.missing.length > 0
          ? `, and ${goalWords(reason)}`
          : `, which gives you ${named(reason.combination)}`
      }.`;
    case "putsOffEnd":
      return "Drawing the last card would end the round, and taking the Joker keeps it going.";
    case "reservesSwap":
      return "The Joker lets you take any face-up card next turn, while your opponent can take none.";
    case "timeToDraw":
      return "There is time to draw first: your opponent cannot use the Joker while you hold it.";
    case "ownDiscard":
      return `You laid ${showCard(reason.card)} there yourself, so you know what you will draw.`;
    case "hurries":
      return `You already hold ${named(reason.combination)}, and a draw ${reason.isLast ? "ends the round" : "brings the end nearer"}.`;
    case "outs": {
      const { helpful, unseen, isLast } = reason;
      const which =
        helpful.length > MOST_NAMED
          ? helpful.length
          : new Intl.ListFormat("en-GB", { type: "disjunction" }).format(helpful.map(showCard));
      return `${isLast ? "This ends the round. " : ""}Of the ${unseen} cards that you have not seen, ${which} would give you a better combination.`;
    }
  }
}

/** With no reason in the cards it gives the expert's estimate, which is never worded as a certainty. */
export function explain(reason: Reason | undefined, highChance: number): string {
  if (reason) return reasonWords(reason);
  const percent = Math.min(95, Math.max(5, Math.round(highChance * 20) * 5));
  return `After it you should win the high about ${percent}% of the time.`;
}
