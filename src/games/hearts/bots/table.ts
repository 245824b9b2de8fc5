import { type Card, suitOf } from "../../../../machines/cards/card.ts";
import {
  ALL_RANKS,
  type Cards,
  type CardSet,
  HEARTS,
  holds,
  JACK_OF_DIAMONDS,
  QUEEN_OF_SPADES,
  removeCard,
  setOf,
} from "../../../../machines/hearts/rules/card-set.ts";
import { handSize, seatAfter } from "../../../../machines/hearts/rules/deal.ts";
import type { HeartsRules } from "../../../../machines/hearts/rules/options.ts";
import {
  beats,
  breaksHearts,
  NOT_LED,
  type TrickState,
} from "../../../../machines/hearts/rules/play.ts";
import { NOBODY, pointsOf, scoreHand } from "../../../../machines/hearts/rules/score.ts";
import type { Seat } from "../../../../machines/match/game.ts";

/** The `soleScorer` once two seats have points, so that nobody can shoot the moon. */
export const SEVERAL = -2;

export function copyCards(into: CardSet, from: Cards): void {
  into[0] = from[0];
  into[1] = from[1];
  into[2] = from[2];
  into[3] = from[3];
}

/** What everyone at the table has seen of a hand. A search reuses one for all its playouts. */
export class Table implements TrickState {
  readonly rules: HeartsRules;
  readonly seats: number;
  /** The cards not yet played, the remainder included. */
  readonly live = setOf();
  /** For each suit, a bit for each seat that has failed to follow it. */
  readonly voids = [0, 0, 0, 0];
  /** The points that each seat has won in tricks. */
  readonly points: number[];
  turn: Seat = 0;
  firstTrick = true;
  broken = false;
  tricksLeft = 0;
  ledSuit = NOT_LED;
  /** A bit for each seat that has yet to play to this trick. */
  waiting = 0;
  winningCard: Card = 0;
  winner: Seat = 0;
  /** The points in this trick. */
  pot = 0;
  jackInTrick = false;
  jackTaker: Seat = NOBODY;
  firstWinner: Seat = NOBODY;
  /** The one seat with points, or NOBODY, or SEVERAL. */
  soleScorer: Seat = NOBODY;

  constructor(rules: HeartsRules, seats: number) {
    this.rules = rules;
    this.seats = seats;
    this.points = Array.from({ length: seats }, () => 0);
    this.begin(0);
  }

  begin(leader: Seat): void {
    for (let suit = 0; suit < 4; suit++) {
      this.live[suit] = ALL_RANKS;
      this.voids[suit] = 0;
    }
    for (let seat = 0; seat < this.seats; seat++) this.points[seat] = 0;
    this.firstTrick = true;
    this.broken = false;
    this.tricksLeft = handSize(this.seats);
    this.jackTaker = this.firstWinner = this.soleScorer = NOBODY;
    this.beginTrick(leader);
  }

  copy(from: Table): this {
    copyCards(this.live, from.live);
    for (let suit = 0; suit < 4; suit++) this.voids[suit] = from.voids[suit]!;
    for (let seat = 0; seat < this.seats; seat++) this.points[seat] = from.points[seat]!;
    this.turn = from.turn;
    this.firstTrick = from.firstTrick;
    this.broken = from.broken;
    this.tricksLeft = from.tricksLeft;
    this.ledSuit = from.ledSuit;
    this.waiting = from.waiting;
    this.winningCard = from.winningCard;
    this.winner = from.winner;
    this.pot = from.pot;
    this.jackInTrick = from.jackInTrick;
    this.jackTaker = from.jackTaker;
    this.firstWinner = from.firstWinner;
    this.soleScorer = from.soleScorer;
    return this;
  }

  clone(): Table {
    return new Table(this.rules, this.seats).copy(this);
  }

  /** The seat in `turn` plays a legal card. */
  play(card: Card): void {
    const seat = this.turn;
    if (this.wouldWin(card)) {
      this.ledSuit = suitOf(card);
      this.winningCard = card;
      this.winner = seat;
    } else if (suitOf(card) !== this.ledSuit) this.voids[this.ledSuit]! |= 1 << seat;
    removeCard(this.live, card);
    this.pot += pointsOf(card);
    this.broken ||= breaksHearts(card, this.rules);
    this.jackInTrick ||= card === JACK_OF_DIAMONDS;
    this.waiting ^= 1 << seat;
    if (this.waiting) this.turn = seatAfter(seat, 1, this.seats);
    else this.endTrick();
  }

  /** Whether a card played now would be winning the trick so far. */
  wouldWin(card: Card): boolean {
    return this.ledSuit === NOT_LED || beats(card, this.winningCard);
  }

  /** A bit for each seat that plays to this trick after the seat in `turn`. */
  laterSeats(): number {
    return this.waiting & ~(1 << this.turn);
  }

  canShoot(seat: Seat): boolean {
    return this.soleScorer === NOBODY || this.soleScorer === seat;
  }

  /** Whether the jack of diamonds counts and has yet to be played. */
  jackLive(): boolean {
    return this.rules.jackOfDiamonds && holds(this.live, JACK_OF_DIAMONDS);
  }

  /** Whether the cards that are left can no longer change the score. */
  settled(): boolean {
    if (this.ledSuit !== NOT_LED) return false;
    if (this.tricksLeft === 0) return true;
    return !this.live[HEARTS] && !holds(this.live, QUEEN_OF_SPADES) && !this.jackLive();
  }

  /** Gives the remainder to the first trick's winner, and scores the hand into `scores`. */
  finish(remainder: readonly Card[], scores: number[]): number[] {
    for (const card of remainder) {
      this.points[this.firstWinner]! += pointsOf(card);
      if (card === JACK_OF_DIAMONDS) this.jackTaker = this.firstWinner;
    }
    return scoreHand(this.points, this.jackTaker, this.rules, scores);
  }

  private endTrick(): void {
    const { winner } = this;
    if (this.pot > 0) {
      this.points[winner]! += this.pot;
      this.soleScorer = this.canShoot(winner) ? winner : SEVERAL;
    }
    if (this.jackInTrick) this.jackTaker = winner;
    if (this.firstTrick) this.firstWinner = winner;
    this.firstTrick = false;
    this.tricksLeft--;
    this.beginTrick(winner);
  }

  private beginTrick(leader: Seat): void {
    this.turn = leader;
    this.ledSuit = NOT_LED;
    this.waiting = (1 << this.seats) - 1;
    this.pot = 0;
    this.jackInTrick = false;
  }
}
