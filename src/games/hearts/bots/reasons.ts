import { type Card, suitOf } from "../../../../machines/cards/card.ts";
import {
  HEARTS,
  holds,
  JACK_OF_DIAMONDS,
  QUEEN_OF_SPADES,
} from "../../../../machines/hearts/rules/card-set.ts";
import { remainderSize } from "../../../../machines/hearts/rules/deal.ts";
import { isPenalty, NOT_LED } from "../../../../machines/hearts/rules/play.ts";
import { cardsOut, type Knowledge } from "./knowledge.ts";
import type { Race } from "./search/race.ts";
import { countAbove, countBelow, isHighSpade, isLowSpade, suitLength } from "./tactics.ts";

const SUIT_WORDS = ["club", "diamond", "heart", "spade"];
/** The share of playouts that makes a moon worth mentioning, or a fall in a rival's. */
const LIKELY_MOON = 0.3;
const MOON_STOPPED = 0.15;

/** A sentence, if it is true of the position. */
type Claim = string | false;

/** The first that holds of several statements about a move, each checked against the position. */
export function reasonFor(card: Card, knowledge: Knowledge, race: Race): string {
  const { passing, table, hand, legal } = knowledge;
  const tactics = passing
    ? passClaims(card, knowledge, race.winner.plan.cards)
    : table.ledSuit === NOT_LED
      ? leadClaims(card, knowledge)
      : hand[table.ledSuit]
        ? followClaims(card, knowledge)
        : discardClaims(card, knowledge);
  const claims = [
    legal.length === 1 && "It is the only card that you may play.",
    !passing && table.settled() && "No points are left to play for, so any card will do.",
    ...moonClaims(race),
    ...tactics,
  ];
  return (
    claims.find((claim) => claim !== false) ??
    `It was the expert's pick after playing out ${race.weights.length} deals that fit what you have seen.`
  );
}

function moonClaims({ winner, runners, totalWeight }: Race): Claim[] {
  const own = winner.ownMoons / totalWeight;
  const others = runners.filter(({ plan }) => plan.cards[0] !== winner.plan.cards[0]);
  const worst = Math.max(...others.map(({ rivalMoons }) => rivalMoons));
  return [
    own >= LIKELY_MOON &&
      `It plays for the moon, which comes off about ${Math.round(own * 20) * 5}% of the time in trials.`,
    (worst - winner.rivalMoons) / totalWeight >= MOON_STOPPED &&
      "It makes it harder for another player to shoot the moon.",
  ];
}

function passClaims(card: Card, { hand }: Knowledge, pass: readonly Card[]): Claim[] {
  const suit = SUIT_WORDS[suitOf(card)]!;
  const guards = countBelow(hand, QUEEN_OF_SPADES);
  const leaving = pass.filter((other) => suitOf(other) === suitOf(card)).length;
  const keepsQueen = holds(hand, QUEEN_OF_SPADES) && !pass.includes(QUEEN_OF_SPADES);
  const cover = `${guards === 0 ? "no" : `only ${guards}`} lower ${guards === 1 ? "spade" : "spades"}`;
  return [
    card === QUEEN_OF_SPADES &&
      (guards <= 3
        ? `You have ${cover} to guard the queen.`
        : "It gets rid of the queen of spades."),
    isHighSpade(card) && !keepsQueen && "A spade above the queen could be forced to capture her.",
    leaving === suitLength(hand, card) &&
      `It helps to clear your hand of ${suit}s, so that you can discard.`,
    countAbove(hand, card) === 0 &&
      `It is your highest ${suit}, the likeliest of them to win a trick.`,
  ];
}

function leadClaims(card: Card, knowledge: Knowledge): Claim[] {
  const { table, hand } = knowledge;
  const out = cardsOut(knowledge);
  const suit = SUIT_WORDS[suitOf(card)]!;
  const beatable = countAbove(out, card) > 0;
  return [
    table.jackLive() &&
      card === JACK_OF_DIAMONDS &&
      !beatable &&
      "No diamond can beat the jack now.",
    isLowSpade(card) &&
      holds(out, QUEEN_OF_SPADES) &&
      "It may force out the queen of spades, and it is too low to capture her.",
    beatable && countBelow(out, card) === 0 && `Every ${suit} that is still out is higher.`,
    suitLength(hand, card) === 1 &&
      `It is your last ${suit}, so you need never follow that suit again.`,
    beatable &&
      countBelow(hand, card) === 0 &&
      `It is your lowest ${suit}, and higher ones are still out.`,
    !isPenalty(card) &&
      countAbove(hand, card) === 0 &&
      suitLength(out, card) >= 2 * table.seats - 1 &&
      `It spends your highest ${suit} while plenty are still out to follow it.`,
  ];
}

function followClaims(card: Card, knowledge: Knowledge): Claim[] {
  const { table, legal } = knowledge;
  const last = table.laterSeats() === 0;
  const losing = legal.filter((other) => !table.wouldWin(other));
  if (!table.wouldWin(card)) {
    return [
      card === QUEEN_OF_SPADES &&
        "A higher spade has been played, so the queen goes to someone else.",
      card === losing.at(-1) && "It is your highest card that loses this trick.",
      "It loses this trick.",
    ];
  }
  const keeps = last || countAbove(cardsOut(knowledge), card) === 0;
  const hasJack = table.rules.jackOfDiamonds && (table.jackInTrick || card === JACK_OF_DIAMONDS);
  const noRemainder = !table.firstTrick || remainderSize(table.seats) === 0;
  const clean = table.pot === 0 && !isPenalty(card) && noRemainder;
  return [
    hasJack && keeps && "It wins the jack of diamonds.",
    clean && last && "You play last and the trick has no points, so winning it adds none.",
    clean &&
      table.firstTrick &&
      "Points can hardly fall on the first trick, so it is a safe time for this card.",
    losing.length === 0 &&
      last &&
      card === legal.at(-1) &&
      "You must win this trick, so spend your highest card.",
    losing.length === 0 &&
      !keeps &&
      card === legal[0] &&
      "You cannot duck, and this is your card most easily overtaken.",
    card === legal.at(-1) &&
      legal.length > 1 &&
      "It spends your highest card of the suit, and keeps a lower one for later.",
  ];
}

function discardClaims(card: Card, knowledge: Knowledge): Claim[] {
  const { hand } = knowledge;
  const suit = SUIT_WORDS[suitOf(card)]!;
  const top = countAbove(hand, card) === 0;
  return [
    card === QUEEN_OF_SPADES && "It gives the queen of spades to whoever wins this trick.",
    isHighSpade(card) &&
      holds(cardsOut(knowledge), QUEEN_OF_SPADES) &&
      "It sheds a spade that could be forced to capture the queen.",
    suitLength(hand, card) === 1 &&
      `It is your last ${suit}, so you need never follow that suit again.`,
    top && `It sheds your highest ${suit} on a trick that you cannot win.`,
    suitOf(card) === HEARTS && "It gives a point to whoever wins this trick.",
  ];
}
