import { type Card, cardOf, suitOf } from "../../../../../machines/cards/card.ts";
import {
  bitOf,
  type Cards,
  cardsIn,
  CLUBS,
  countRanks,
  DIAMONDS,
  HEARTS,
  highestRank,
  holds,
  JACK_OF_DIAMONDS,
  lowestRank,
  setOf,
  SPADES,
} from "../../../../../machines/hearts/rules/card-set.ts";
import { handSize } from "../../../../../machines/hearts/rules/deal.ts";
import { type Direction, DIRECTIONS, SEATS } from "../../../../../machines/hearts/rules/options.ts";
import { legalPlays, NOT_LED } from "../../../../../machines/hearts/rules/play.ts";
import { NOBODY } from "../../../../../machines/hearts/rules/score.ts";
import type { Seat } from "../../../../../machines/match/game.ts";
import type { Table } from "../table.ts";
import {
  describeSuit,
  describeTrick,
  EXITS_AT,
  kindOf,
  LOSERS_AT,
  prizeIn,
  QUEEN,
  queenTrait,
  ranksAbove,
  roleOf,
  scale,
  SPREAD,
  SUIT_TRAITS,
  UP_TO_3,
} from "./describe.ts";
import { CARD, CHOICE } from "./traits.ts";

export const MOST_CARDS = handSize(SEATS.min);

const GUARDS = scale(1, 2, 3, 4, 5);
const HEARTS_LEFT = scale(4, 8, 12);

function jackTrait(table: Table, hand: Cards): number {
  if (table.jackLive()) return holds(hand, JACK_OF_DIAMONDS) ? 1 : 2;
  return table.rules.jackOfDiamonds && table.jackInTrick ? 3 : 0;
}

/** One seat's choice, described by traits. It reads that seat's hand and the table, no more. */
export class OptionSurvey {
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

  /** The legal cards that an option stands for, from the lowest. */
  equalsOf(option: number): Card[] {
    return cardsIn(this.legal).filter((card) => this.optionFor(card) === option);
  }

  /** Describes the plays that `listPlays` found. */
  describePlays(table: Table, hand: Cards, passedQueenTo: Seat): void {
    const { ledSuit } = table;
    this.kind = ledSuit === NOT_LED ? "lead" : hand[ledSuit] ? "follow" : "discard";
    this.situation = describeTrick(table, hand, passedQueenTo) | this.describeHand(table, hand);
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
      this.describeHand(table, hand) |
      (queenTrait(table, hand, NOBODY) << CHOICE.queen) |
      (DIRECTIONS.indexOf(direction) << CHOICE.later) |
      (UP_TO_3[shorter]! << CHOICE.pot);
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
  private describeHand(table: Table, hand: Cards): number {
    const later = table.laterSeats();
    let counts = 0;
    for (let suit = 0; suit < 4; suit++) {
      const traits = describeSuit(hand[suit]!, table.live[suit]! & ~hand[suit]!);
      counts += traits & ~SUIT_TRAITS;
      this.suits[suit] =
        (traits & SUIT_TRAITS) |
        (kindOf(suit, prizeIn(suit, table)) << CARD.suit) |
        (UP_TO_3[countRanks(table.voids[suit]! & later)]! << CARD.voids);
    }
    const spades = prizeIn(SPADES, table) ? hand[SPADES] : 0;
    return (
      (GUARDS[countRanks(spades & (QUEEN - 1))]! << CHOICE.guards) |
      ((spades & ranksAbove(QUEEN) ? 1 : 0) << CHOICE.highSpade) |
      (UP_TO_3[(counts >> EXITS_AT) & 7]! << CHOICE.exits) |
      (SPREAD[counts >> LOSERS_AT]! << CHOICE.losers) |
      (HEARTS_LEFT[countRanks(table.live[HEARTS])]! << CHOICE.heartsLeft) |
      ((table.broken ? 1 : 0) << CHOICE.broken) |
      (jackTrait(table, hand) << CHOICE.jack) |
      ((table.seats - SEATS.min) << CHOICE.seats)
    );
  }

  private describeCard(table: Table, hand: Cards, card: Card, wins: number): number {
    const suit = suitOf(card);
    const bit = bitOf(card);
    const held = hand[suit]!;
    const out = table.live[suit]! & ~held;
    // A play stands for the equal cards above it too, so only those past an out card are higher.
    const outAbove = out & ranksAbove(bit);
    const higher = this.kind === "pass" ? ranksAbove(bit) : -(outAbove & -outAbove);
    return (
      this.suits[suit]! |
      (roleOf(bit, prizeIn(suit, table)) << CARD.role) |
      (wins << CARD.wins) |
      (SPREAD[countRanks(out & (bit - 1))]! << CARD.outBelow) |
      (SPREAD[countRanks(outAbove)]! << CARD.outAbove) |
      (UP_TO_3[countRanks(held & (bit - 1))]! << CARD.heldBelow) |
      (UP_TO_3[countRanks(held & higher)]! << CARD.heldAbove)
    );
  }
}
