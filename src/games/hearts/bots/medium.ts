import { type Card, rankOf, suitOf } from "../../../../machines/cards/card.ts";
import {
  type Cards,
  countRanks,
  DIAMONDS,
  HEARTS,
  holds,
  JACK_OF_DIAMONDS,
  QUEEN_OF_SPADES,
  SPADES,
} from "../../../../machines/hearts/rules/card-set.ts";
import { PASS_SIZE } from "../../../../machines/hearts/rules/deal.ts";
import { isPenalty, NOT_LED } from "../../../../machines/hearts/rules/play.ts";
import { JACK_BONUS, matchWinners, QUEEN_POINTS } from "../../../../machines/hearts/rules/score.ts";
import { cardsOut, type Knowledge } from "./knowledge.ts";
import {
  bestBy,
  countAbove,
  countBelow,
  highest,
  isHighSpade,
  isLowSpade,
  liveLeads,
  lowest,
  preferring,
  suitLength,
} from "./tactics.ts";

/** With this many low spades, the high ones can wait for a safe moment. */
const ENOUGH_GUARDS = 4;
/** A rival who alone has points is a threat with this many hearts, or the queen and a few. */
const THREAT_HEARTS = 6;
const THREAT_WITH_QUEEN = QUEEN_POINTS + 3;

/** Plays by an experienced player's rules of thumb, counting the cards that have gone. */
export function mediumMove(knowledge: Knowledge): Card {
  const { passing, table, hand } = knowledge;
  if (passing) return pass(knowledge);
  const out = cardsOut(knowledge);
  if (table.ledSuit === NOT_LED) return lead(knowledge, out);
  return hand[table.ledSuit] ? follow(knowledge, out) : discard(knowledge, out);
}

const guardsIn = (hand: Cards): number => countBelow(hand, QUEEN_OF_SPADES);

/** The jack of diamonds and the cards that can capture it, while it is worth having. */
const huntsJack = ({ table }: Knowledge, card: Card): boolean =>
  table.jackLive() && suitOf(card) === DIAMONDS && card >= JACK_OF_DIAMONDS;

export function moonThreatens({ table, seat }: Knowledge): boolean {
  if (table.soleScorer < 0 || table.soleScorer === seat) return false;
  const points = table.points[table.soleScorer]!;
  return points >= (points < QUEEN_POINTS ? THREAT_HEARTS : THREAT_WITH_QUEEN);
}

/** Keeps low spades, sheds unguarded high ones, and otherwise makes a void or drops high cards. */
function pass(knowledge: Knowledge): Card {
  const { hand, legal, passed } = knowledge;
  return bestBy(legal, (card) => {
    if (isLowSpade(card) || huntsJack(knowledge, card)) return rankOf(card) - 40;
    if (suitOf(card) === SPADES) {
      return guardsIn(hand) >= ENOUGH_GUARDS ? -20 : 40 + Number(card === QUEEN_OF_SPADES);
    }
    const makesVoid =
      suitOf(card) !== HEARTS && suitLength(hand, card) <= PASS_SIZE - passed.length;
    return rankOf(card) - 1.5 * countBelow(hand, card) + (makesVoid ? 5 : 0);
  });
}

/** Flushes out the queen when that is safe, and otherwise leads the card least likely to win. */
function lead(knowledge: Knowledge, out: Cards): Card {
  const { table, hand } = knowledge;
  const queenOut = holds(out, QUEEN_OF_SPADES);
  const holdsQueen = holds(hand, QUEEN_OF_SPADES);
  const exposed = holdsQueen || (queenOut && countAbove(hand, QUEEN_OF_SPADES) > 0);
  const cost = (card: Card): number => {
    const below = countBelow(out, card);
    const above = countAbove(out, card);
    if (card === QUEEN_OF_SPADES) return below === 0 && above > 0 ? -20 : 40;
    if (queenOut && isHighSpade(card)) return 30;
    if (huntsJack(knowledge, card))
      return above === 0 && card === JACK_OF_DIAMONDS ? JACK_BONUS : 8;
    if (queenOut && isLowSpade(card) && !exposed) return -5 - rankOf(card) / 20;
    const voids = countRanks(table.voids[suitOf(card)]! & table.laterSeats());
    const winChance = above === 0 ? 1 : (below / (below + above)) ** (voids > 0 ? 1 : 2);
    const stake = (suitOf(card) === HEARTS ? 4 : 2) + voids * 2 + (queenOut ? 2 + voids * 4 : 0);
    const spendsGuard = exposed && suitOf(card) === SPADES ? 4 : 0;
    return winChance * stake + spendsGuard + suitLength(hand, card) * (holdsQueen ? 0.6 : 0.25);
  };
  return bestBy(liveLeads(knowledge), (card) => -cost(card));
}

/** Ducks as high as it can, and spends a high card when the trick is harmless or must be won. */
function follow(knowledge: Knowledge, out: Cards): Card {
  const { table, legal } = knowledge;
  const last = table.laterSeats() === 0;
  const wins = (card: Card): boolean => table.wouldWin(card);
  const keeps = (card: Card): boolean => wins(card) && (last || countAbove(out, card) === 0);
  if (legal.includes(QUEEN_OF_SPADES) && !wins(QUEEN_OF_SPADES)) return QUEEN_OF_SPADES;

  const cards = preferring(legal, (card) => card !== QUEEN_OF_SPADES);
  if (table.pot < QUEEN_POINTS) {
    if (table.jackLive() && cards.includes(JACK_OF_DIAMONDS) && keeps(JACK_OF_DIAMONDS)) {
      return JACK_OF_DIAMONDS;
    }
    const winsJack = table.rules.jackOfDiamonds && table.jackInTrick;
    const rivalCanWin = table.winner === table.soleScorer || !last;
    const stopsMoon = moonThreatens(knowledge) && table.pot > 0 && rivalCanWin;
    if ((winsJack || stopsMoon) && wins(highest(cards))) return highest(cards);
  }

  const spare = preferring(cards, (card) => !huntsJack(knowledge, card));
  const queenMayFall = !last && holds(out, QUEEN_OF_SPADES);
  const safe = preferring(spare, (card) => !(queenMayFall && isHighSpade(card) && wins(card)));
  const othersFollow =
    (table.voids[table.ledSuit]! & table.laterSeats()) === 0 &&
    countRanks(out[table.ledSuit]!) >= 4 + 2 * countRanks(table.laterSeats());
  const clean = table.pot === 0 && (last || table.firstTrick || othersFollow);
  if (clean && hasExit(knowledge, out)) return highest(safe);
  if (!safe.every(wins)) return highest(safe.filter((card) => !wins(card)));
  return keeps(lowest(safe)) ? highest(safe) : lowest(safe);
}

/** Whether it could give up the lead again after winning this trick. */
function hasExit({ table, hand }: Knowledge, out: Cards): boolean {
  if (table.firstTrick) return true;
  return hand.some((held, suit) => {
    const below = countRanks(out[suit]! & ((held & -held) - 1));
    const mayLead = suit !== HEARTS || table.broken;
    return held !== 0 && mayLead && below <= 2 && countRanks(out[suit]!) > below + 1;
  });
}

/** Sheds the queen, then the spades that could capture her, then the most dangerous card. */
function discard(knowledge: Knowledge, out: Cards): Card {
  const { table, hand, legal } = knowledge;
  const threat = moonThreatens(knowledge);
  const spoilsMoon = threat && table.laterSeats() === 0 && table.winner !== table.soleScorer;
  return bestBy(legal, (card) => {
    if (card === QUEEN_OF_SPADES) return queenLosesMatch(knowledge) ? -30 : 100;
    if (spoilsMoon && isPenalty(card)) return 60 + rankOf(card);
    if (isHighSpade(card) && holds(out, QUEEN_OF_SPADES) && guardsIn(hand) < ENOUGH_GUARDS)
      return 50;
    if (huntsJack(knowledge, card)) return card === JACK_OF_DIAMONDS ? -40 : -10;
    if (isLowSpade(card) && holds(table.live, QUEEN_OF_SPADES)) return -5;
    const isStopper = threat && suitOf(card) === HEARTS && countAbove(hand, card) === 0;
    if (isStopper) return -20;
    const danger = (10 * countBelow(out, card)) / (suitLength(out, card) + 1);
    return danger - countBelow(hand, card) + (suitOf(card) === HEARTS ? 2 : 0) + rankOf(card) / 20;
  });
}

/** Whether dropping the queen on this trick's winner would end the match with another seat ahead. */
export function queenLosesMatch({ table, totals, seat }: Knowledge): boolean {
  const now = totals.map((total, other) => total + table.points[other]!);
  const after = now.with(table.winner, now[table.winner]! + table.pot + QUEEN_POINTS);
  const winners = matchWinners(after, table.rules);
  return (
    matchWinners(now, table.rules).length === 0 && winners.length > 0 && !winners.includes(seat)
  );
}
