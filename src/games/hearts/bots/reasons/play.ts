import { type Card, nameOf, suitOf } from "../../../../../machines/cards/card.ts";
import {
  type Cards,
  cardsIn,
  HEARTS,
  holds,
  JACK_OF_DIAMONDS,
  QUEEN_OF_SPADES,
  SPADES,
} from "../../../../../machines/hearts/rules/card-set.ts";
import { remainderSize } from "../../../../../machines/hearts/rules/deal.ts";
import { NOT_LED } from "../../../../../machines/hearts/rules/play.ts";
import { pointsIn, pointsOf } from "../../../../../machines/hearts/rules/score.ts";
import type { Move } from "../../../../../machines/match/game.ts";
import { standIn } from "../expert.ts";
import { cardsOut, type HeartsRequest, type Knowledge, knowledgeOf } from "../knowledge.ts";
import { countAbove, isHighSpade, isLowSpade, suitLength } from "../tactics.ts";
import type { Aim, PlayReason } from "./reason.ts";

/** A reason without its card, or false if it does not hold. */
type Claim<Reason = PlayReason> = false | (Reason extends unknown ? Omit<Reason, "card"> : never);

/** A card about to be played, with what most of the claims ask of it. */
interface Play extends Knowledge {
  readonly card: Card;
  readonly out: Cards;
  /** The other cards of its suit in the hand. */
  readonly kept: readonly Card[];
  readonly isLast: boolean;
  readonly isSureToWin: boolean;
  /** The points in the trick, this card's included. */
  readonly pot: number;
}

const outranked = ({ out, card }: Play): Claim =>
  countAbove(out, card) > 0 && {
    kind: "outranked",
    higher: countAbove(out, card),
    out: suitLength(out, card),
  };

const keepsLower = ({ kept, card }: Play): Claim =>
  kept[0]! < card && { kind: "keepsLower", kept: [nameOf(kept[0]!)] };

const shortens = ({ kept }: Play): Claim =>
  kept.length === 0
    ? { kind: "lastOfSuit" }
    : kept.length <= 2 && { kind: "shortens", kept: kept.map(nameOf) };

function idleClaims(play: Play, legal: readonly Move[]): Claim[] {
  const { table, card } = play;
  const isJackAtStake = table.jackLive() || (table.rules.jackOfDiamonds && table.jackInTrick);
  const equals = play.legal.filter((other) => standIn(other, play) === standIn(card, play));
  return [
    legal.length === 1 && { kind: "onlyCard" },
    table.pot + pointsIn(cardsIn(table.live)) === 0 && !isJackAtStake && { kind: "nothingAtStake" },
    legal.length > 1 &&
      legal.every((move) => equals.some((other) => nameOf(other) === move)) && { kind: "allEqual" },
  ];
}

const shootingClaims = (play: Play): Claim[] => [
  { kind: "playsForMoon" },
  play.isSureToWin && { kind: "cannotBeBeaten" },
  !play.table.wouldWin(play.card) && outranked(play),
];

function stoppingClaims({ table, seat, isSureToWin, pot, seenRemainder }: Play): Claim[] {
  const rival = table.soleScorer;
  if (rival < 0 || rival === seat || pointsIn(seenRemainder) > 0) return [];
  return [
    isSureToWin && pot > 0 && { kind: "spoilsMoon" },
    { kind: "hindersMoon", points: table.points[rival]! },
  ];
}

function leadClaims(play: Play): Claim[] {
  const { card, out } = play;
  const isLow = 2 * countAbove(out, card) >= suitLength(out, card);
  return [
    isLowSpade(card) && holds(out, QUEEN_OF_SPADES) && { kind: "flushesQueen" },
    isLow && outranked(play),
    keepsLower(play),
    shortens(play),
    outranked(play),
  ];
}

function followClaims(play: Play): Claim[] {
  const { table, card, hand, out, kept, isLast, pot } = play;
  const savesQueen: Claim = table.ledSuit === SPADES &&
    card !== QUEEN_OF_SPADES &&
    holds(hand, QUEEN_OF_SPADES) &&
    table.wouldWin(QUEEN_OF_SPADES) && { kind: "savesQueen" };
  const losers = kept.filter((other) => !table.wouldWin(other));
  if (!table.wouldWin(card)) {
    return [
      card === QUEEN_OF_SPADES && { kind: "dropsQueen" },
      savesQueen,
      losers.every((other) => other < card) && { kind: "highestLoser" },
      { kind: "loses" },
    ];
  }
  const isClean = pot === 0 && !(table.firstTrick && remainderSize(table.seats) > 0);
  const isHighest = kept.every((other) => other < card);
  return [
    isClean && isLast && { kind: "cleanTrick" },
    isClean && table.firstTrick && { kind: "firstTrick" },
    savesQueen,
    isLowSpade(card) && !isLast && holds(out, QUEEN_OF_SPADES) && { kind: "belowQueen" },
    losers.length === 0 && isLast && isHighest && { kind: "mustWin" },
    !play.isSureToWin && kept.every((other) => other > card) && { kind: "cannotDuck" },
    keepsLower(play),
    !isLast && outranked(play),
  ];
}

function discardClaims(play: Play): Claim[] {
  const { card, out, kept } = play;
  return [
    card === QUEEN_OF_SPADES && { kind: "shedsQueen" },
    isHighSpade(card) && holds(out, QUEEN_OF_SPADES) && { kind: "shedsHighSpade" },
    kept.length > 0 && kept.every((other) => other < card) && { kind: "shedsHighest" },
    shortens(play),
    suitOf(card) === HEARTS && { kind: "givesPoint" },
    keepsLower(play),
  ];
}

function dodgingClaims(play: Play): Claim[] {
  const { table, card, isSureToWin } = play;
  const hasJack = table.rules.jackOfDiamonds && (table.jackInTrick || card === JACK_OF_DIAMONDS);
  const follows = suitOf(card) === table.ledSuit;
  const claims = table.ledSuit === NOT_LED ? leadClaims : follows ? followClaims : discardClaims;
  return [hasJack && isSureToWin && { kind: "winsJack" }, ...claims(play)];
}

/** Every reason that holds for playing a card with this aim, the most telling first. */
export function playReasons(request: HeartsRequest, card: Card, aim: Aim): PlayReason[] {
  const knowledge = knowledgeOf(request);
  const { table, hand, seat } = knowledge;
  const out = cardsOut(knowledge);
  const isLast = table.laterSeats() === 0;
  const play: Play = {
    ...knowledge,
    card,
    out,
    kept: cardsIn(hand).filter((other) => suitOf(other) === suitOf(card) && other !== card),
    isLast,
    isSureToWin: table.wouldWin(card) && (isLast || countAbove(out, card) === 0),
    pot: table.pot + pointsOf(card),
  };
  const claims = [
    ...idleClaims(play, request.legal),
    ...(aim === "stop" ? stoppingClaims(play) : []),
    ...(aim === "shoot" && table.canShoot(seat) ? shootingClaims(play) : dodgingClaims(play)),
  ];
  return claims.flatMap((claim) => (claim ? { ...claim, card: nameOf(card) } : []));
}
