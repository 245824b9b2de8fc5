import { type Card, cardOf, suitOf } from "../../../../../machines/cards/card.ts";
import {
  bitOf,
  type Cards,
  CLUBS,
  countRanks,
  DIAMONDS,
  HEARTS,
  highestRank,
  holds,
  JACK_OF_DIAMONDS,
  lowestRank,
  QUEEN_OF_SPADES,
  type Ranks,
  setOf,
  SPADES,
} from "../../../../../machines/hearts/rules/card-set.ts";
import { handSize } from "../../../../../machines/hearts/rules/deal.ts";
import { type Direction, DIRECTIONS, SEATS } from "../../../../../machines/hearts/rules/options.ts";
import { legalPlays, NOT_LED } from "../../../../../machines/hearts/rules/play.ts";
import { NOBODY, QUEEN_POINTS } from "../../../../../machines/hearts/rules/score.ts";
import type { Seat } from "../../../../../machines/match/game.ts";
import { SEVERAL, type Table } from "../table.ts";
import { CARD, SITUATION } from "./traits.ts";

export const MOST_CARDS = handSize(SEATS.min);

const QUEEN = bitOf(QUEEN_OF_SPADES);
const JACK = bitOf(JACK_OF_DIAMONDS);

/** Maps a count to how many of the thresholds it reaches. */
const scale = (...thresholds: number[]): Uint8Array =>
  Uint8Array.from({ length: 32 }, (_, count) => thresholds.filter((at) => count >= at).length);

const UP_TO_3 = scale(1, 2, 3);
const UP_TO_7 = scale(1, 2, 3, 4, 5, 6, 7);
const SPREAD = scale(1, 2, 3, 4, 5, 7, 9);
const LOW_GAP = scale(1, 2, 4);
const SECOND_GAP = scale(2, 4, 6);
const GUARDS = scale(1, 2, 3, 4, 5);
const POT = scale(1, 2, QUEEN_POINTS);
const STAGE = scale(3, 4, 5, 7, 9, 11);
const FIRST_STAGE = 7;
const HEARTS_LEFT = scale(4, 8, 12);
/** How near a moon the only seat with points is, by those points. The queen alone says little. */
const MOON_PROGRESS = Uint8Array.from({ length: 27 }, (_, points) =>
  points < QUEEN_POINTS ? Number(points > 3) + Number(points > 7) : 1 + Number(points > 16),
);

const ranksAbove = (bit: Ranks): Ranks => -bit << 1;
const ranksAboveAll = (ranks: Ranks): Ranks => -1 << (highestRank(ranks) + 1);

/** The bit of the card in a suit that is worth more than its rank, while it is at stake. */
function prizeIn(suit: number, table: Table): Ranks {
  if (suit === SPADES) return table.live[SPADES] & QUEEN;
  return suit === DIAMONDS && table.jackLive() ? JACK : 0;
}

function queenTrait(table: Table, hand: Cards, passedQueenTo: Seat): number {
  if (table.pot >= QUEEN_POINTS) return 1;
  if (!(table.live[SPADES] & QUEEN)) return 0;
  if (hand[SPADES] & QUEEN) return 2;
  const suspects = passedQueenTo === NOBODY ? ~table.voids[SPADES]! : 1 << passedQueenTo;
  if (!(suspects & table.laterSeats())) return 3;
  return passedQueenTo === NOBODY ? 4 : 5;
}

function moonTraits(table: Table): number {
  const { soleScorer } = table;
  if (soleScorer < 0) return Number(soleScorer === SEVERAL) << SITUATION.moon;
  const progress = MOON_PROGRESS[table.points[soleScorer]!]!;
  if (soleScorer === table.turn) return (2 + progress) << SITUATION.moon;
  const rival = table.waiting & (1 << soleScorer) ? 1 : table.winner === soleScorer ? 2 : 3;
  return ((5 + progress) << SITUATION.moon) | (rival << SITUATION.rival);
}

function jackTrait(table: Table, hand: Cards): number {
  if (table.jackLive()) return holds(hand, JACK_OF_DIAMONDS) ? 1 : 2;
  return table.rules.jackOfDiamonds && table.jackInTrick ? 3 : 0;
}

/** One seat's choice, described by traits. It reads that seat's hand and the table, no more. */
export class Survey {
  kind: "pass" | "lead" | "follow" | "discard" = "pass";
  /** The first `count` of `options` are the cards to choose from, and of `cards` their traits. */
  count = 0;
  readonly options = new Int32Array(MOST_CARDS);
  readonly cards = new Int32Array(MOST_CARDS);
  readonly suits = new Int32Array(4);
  situation = 0;
  private readonly legal = setOf();

  /** Lists the legal plays. Of cards that no other player can come between, it keeps the lowest. */
  listPlays(table: Table, hand: Cards): number {
    const legal = legalPlays(hand, table, this.legal);
    let count = 0;
    for (let suit = 0; suit < 4; suit++) {
      const ranks = legal[suit]!;
      if (!ranks) continue;
      const prize = prizeIn(suit, table);
      const toBeat = suit === table.ledSuit ? bitOf(table.winningCard) : 0;
      const dividers = (table.live[suit]! & ~hand[suit]!) | prize | toBeat;
      for (let rest = ranks; rest;) {
        const bit = rest & -rest;
        this.options[count++] = cardOf(suit, highestRank(bit));
        const higher = dividers & -bit;
        rest &= ~bit & -(higher & -higher);
      }
    }
    return (this.count = count);
  }

  /** The index of the option that stands for a legal card. */
  optionFor(card: Card): number {
    let index = this.count - 1;
    while (index > 0 && this.options[index]! > card) index--;
    return index;
  }

  /** Describes the plays that `listPlays` found. */
  describePlays(table: Table, hand: Cards, passedQueenTo: Seat): void {
    const { ledSuit } = table;
    this.kind = ledSuit === NOT_LED ? "lead" : hand[ledSuit] ? "follow" : "discard";
    this.situation =
      this.describeHand(table, hand, passedQueenTo) |
      (UP_TO_3[countRanks(table.laterSeats())]! << SITUATION.later) |
      (POT[table.pot]! << SITUATION.pot) |
      ((table.firstTrick ? FIRST_STAGE : STAGE[table.tricksLeft]!) << SITUATION.stage);
    const following = this.kind === "follow";
    let losing = 0;
    if (following) {
      while (losing < this.count && !table.wouldWin(this.options[losing]!)) losing++;
    }
    for (let index = 0; index < this.count; index++) {
      const wins = following ? Math.max(0, Math.min(3, index - losing + 2)) : 0;
      this.cards[index] = this.describeCard(table, hand, this.options[index]!, wins);
    }
  }

  /** Lists and describes every card of a hand as dealt. The table must be at its beginning. */
  describePass(table: Table, hand: Cards, direction: Direction): void {
    const shorter = Math.min(countRanks(hand[CLUBS]), countRanks(hand[DIAMONDS]));
    this.kind = "pass";
    this.situation =
      this.describeHand(table, hand, NOBODY) |
      (DIRECTIONS.indexOf(direction) << SITUATION.later) |
      (UP_TO_3[shorter]! << SITUATION.pot);
    let count = 0;
    for (let suit = 0; suit < 4; suit++) {
      for (let rest = hand[suit]!; rest; rest &= rest - 1) {
        const card = cardOf(suit, lowestRank(rest));
        this.options[count] = card;
        this.cards[count++] = this.describeCard(table, hand, card, suit);
      }
    }
    this.count = count;
  }

  /** Fills in `suits`, and returns the traits that passing and playing share. */
  private describeHand(table: Table, hand: Cards, passedQueenTo: Seat): number {
    const later = table.laterSeats();
    let exits = 0;
    let losers = 0;
    for (let suit = 0; suit < 4; suit++) {
      const held = hand[suit]!;
      const out = table.live[suit]! & ~held;
      const length = countRanks(held);
      const outCount = countRanks(out);
      const butLowest = held & (held - 1);
      const lowGap = countRanks(out & ((held & -held) - 1));
      const secondGap = countRanks(out & ((butLowest & -butLowest) - 1));
      const aboveAll = ranksAboveAll(out);
      const tops = countRanks(held & aboveAll);
      const seconds = countRanks(held & ranksAboveAll(out & (~aboveAll >> 1))) - tops;
      const voids = table.voids[suit]! & later;
      const kind = suit === HEARTS ? 1 : prizeIn(suit, table) ? (suit === SPADES ? 2 : 3) : 0;
      if (lowGap < 2 && lowGap < outCount && length > 0) exits++;
      losers += Math.max(0, Math.min(length, outCount) - tops - (seconds >> 1));
      this.suits[suit] =
        (kind << CARD.suit) |
        (UP_TO_7[length]! << CARD.length) |
        (SPREAD[outCount]! << CARD.out) |
        (LOW_GAP[lowGap]! << CARD.lowGap) |
        (SECOND_GAP[secondGap]! << CARD.secondGap) |
        (UP_TO_3[tops]! << CARD.tops) |
        (UP_TO_3[seconds]! << CARD.seconds) |
        (UP_TO_3[countRanks(voids)]! << CARD.voids);
    }
    const spades = prizeIn(SPADES, table) ? hand[SPADES] : 0;
    return (
      (queenTrait(table, hand, passedQueenTo) << SITUATION.queen) |
      moonTraits(table) |
      (GUARDS[countRanks(spades & (QUEEN - 1))]! << SITUATION.guards) |
      ((spades & ranksAbove(QUEEN) ? 1 : 0) << SITUATION.highSpade) |
      (UP_TO_3[exits]! << SITUATION.exits) |
      (SPREAD[losers]! << SITUATION.losers) |
      (HEARTS_LEFT[countRanks(table.live[HEARTS])]! << SITUATION.heartsLeft) |
      ((table.broken ? 1 : 0) << SITUATION.broken) |
      (jackTrait(table, hand) << SITUATION.jack) |
      ((table.seats - SEATS.min) << SITUATION.seats)
    );
  }

  private describeCard(table: Table, hand: Cards, card: Card, wins: number): number {
    const suit = suitOf(card);
    const bit = bitOf(card);
    const held = hand[suit]!;
    const out = table.live[suit]! & ~held;
    const prize = prizeIn(suit, table);
    const role = bit === prize ? 1 : prize && bit > prize ? 2 : 0;
    // A play stands for the equal cards above it too, so only those past an out card are higher.
    const outAbove = out & ranksAbove(bit);
    const higher = this.kind === "pass" ? ranksAbove(bit) : -(outAbove & -outAbove);
    return (
      this.suits[suit]! |
      (role << CARD.role) |
      (wins << CARD.wins) |
      (SPREAD[countRanks(out & (bit - 1))]! << CARD.outBelow) |
      (SPREAD[countRanks(outAbove)]! << CARD.outAbove) |
      (UP_TO_3[countRanks(held & (bit - 1))]! << CARD.heldBelow) |
      (UP_TO_3[countRanks(held & higher)]! << CARD.heldAbove)
    );
  }
}
