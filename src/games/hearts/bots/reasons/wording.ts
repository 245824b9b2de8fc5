import { groups } from "d3-array";
import {
  type CardName,
  cardNamed,
  SUIT_WORDS,
  suitOf,
} from "../../../../../machines/cards/card.ts";
import { listCards } from "../../../../../machines/cards/notation.ts";
import { QUEEN_POINTS } from "../../../../../machines/hearts/rules/score.ts";
import { counted, joined } from "../../../../../machines/words.ts";
import type { PassReason, PlayReason } from "./reason.ts";

/** With more lower spades than this, the queen can wait for her chance. */
const FEW_GUARDS = 3;

const suitWord = (card: CardName): string => SUIT_WORDS[suitOf(cardNamed(card))]!.slice(0, -1);
function outrankedWords(higher: number, out: number, suit: string): string {
  if (higher < out)
    return `Of the ${out} ${suit}s still out, ${higher} ${higher === 1 ? "is" : "are"} higher.`;
  return `${out === 1 ? "The one" : "Every"} ${suit} still out is higher.`;
}

function playWords(reason: PlayReason): string {
  const suit = suitWord(reason.card);
  switch (reason.kind) {
    case "onlyCard":
      return "It is the only card that you may play.";
    case "nothingAtStake":
      return "No points are left to play for, so any card will do.";
    case "allEqual":
      return `The ${suit}s that you may play are equal: no card still out ranks between them.`;
    case "playsForMoon":
      return "It plays for the moon: no point has fallen in anyone else’s trick.";
    case "cannotBeBeaten":
      return "It is sure to win this trick.";
    case "spoilsMoon":
      return "It is sure to win points, so the one player who has won any cannot shoot the moon.";
    case "hindersMoon":
      return `Only one player has won points (${reason.points}), and this should make their moon less likely.`;
    case "winsJack":
      return "It is sure to win the jack of diamonds.";
    case "flushesQueen":
      return "It may force out the queen of spades, and it is too low to capture her.";
    case "dropsQueen":
      return "A higher spade has been played, so the queen goes to someone else.";
    case "savesQueen":
      return "It holds back your queen, who is higher than any spade in this trick so far.";
    case "shedsQueen":
      return "It gives the queen of spades to whoever wins this trick.";
    case "shedsHighSpade":
      return "It sheds a spade that could be forced to capture the queen.";
    case "belowQueen":
      return "The queen of spades is still out, and this is too low to capture her.";
    case "highestLoser":
      return `It is your highest ${suit} that loses this trick.`;
    case "loses":
      return "It is too low to win this trick.";
    case "cleanTrick":
      return "You play last and the trick has no points, so winning it adds none.";
    case "firstTrick":
      return "Points can hardly fall on the first trick, so it is a safe time to win one.";
    case "mustWin":
      return `You must win this trick, so spend your highest ${suit}.`;
    case "cannotDuck":
      return `You cannot play under, and this is your lowest ${suit}, with a higher one still out.`;
    case "lastOfSuit":
      return `It is your last ${suit}, so you can discard when another player leads one.`;
    case "shedsHighest":
      return `It sheds your highest ${suit} on a trick that you cannot win.`;
    case "givesPoint":
      return "It gives a point to whoever wins this trick.";
    case "outranked":
      return outrankedWords(reason.higher, reason.out, suit);
    case "keepsLower":
      return `It spends a higher ${suit} now, and keeps ${listCards(reason.kept)} for later.`;
    case "shortens":
      return `It leaves you only ${listCards(reason.kept)} in ${suit}s, so you can discard sooner.`;
  }
}

export const explainPlay = (reasons: readonly PlayReason[]): string =>
  reasons.map(playWords).join(" ") ||
  "It did best when the expert played out deals that fit what you have seen.";

/** A step of the plan or, where several suits can share a step, one suit's part in it. */
function passWords(reason: PassReason): string {
  if (reason.kind === "keepsForMoon")
    return reason.kept.length > 0
      ? `keep ${listCards(reason.kept)} to win tricks`
      : "keep the lead";
  const cards = listCards(reason.cards);
  const suit = suitWord(reason.cards[0]!);
  const suits = reason.cards.length > 1 ? `${suit}s` : suit;
  switch (reason.kind) {
    case "queen":
      return reason.guards > FEW_GUARDS
        ? `pass on ${cards} and her ${QUEEN_POINTS} points`
        : `shed ${cards}, with ${reason.guards === 0 ? "no lower spade" : `only ${counted(reason.guards, "lower spade")}`} to guard her`;
    case "highSpades":
      return `shed ${cards}, which could capture the queen`;
    case "emptiesSuit":
      return `empty your ${suit}s by passing ${cards}`;
    case "highest":
    case "lowest":
      return `${suits} (${cards})`;
    case "openingLead":
      return `pass ${cards}, which you would have to lead`;
    case "aboveKept":
      return `let ${cards} go and keep the lower ${listCards(reason.kept)}`;
    case "leavesShorter":
      return `cut your ${suit}s to ${reason.kept.length} by passing ${cards}`;
  }
}

export function explainPass(reasons: readonly PassReason[]): string {
  const goal = reasons[0]?.kind === "keepsForMoon" ? "shoot the moon" : "stay clear of points";
  const steps = groups(reasons, ({ kind }) => kind).flatMap(([kind, alike]) =>
    kind === "highest" || kind === "lowest"
      ? `give up your ${kind} ${joined(alike.map(passWords))}`
      : alike.map(passWords),
  );
  return `The plan is to ${goal}: ${steps.join("; ")}.`;
}
