import type { Card } from "../../../../../machines/cards/card.ts";
import {
  addCard,
  type CardSet,
  QUEEN_OF_SPADES,
  removeCard,
  setOf,
} from "../../../../../machines/hearts/rules/card-set.ts";
import { receiverOf } from "../../../../../machines/hearts/rules/deal.ts";
import type { Direction } from "../../../../../machines/hearts/rules/options.ts";
import { NOBODY } from "../../../../../machines/hearts/rules/score.ts";
import type { Seat } from "../../../../../machines/match/game.ts";
import type { Policy } from "../policy/policy.ts";
import { copyCards, type Table } from "../table.ts";

/** The log odds that a bold plan adds to the policy's own wish to shoot the moon. */
export const BOLDNESS = 4;
/** Below this chance that the policy would shoot, no bold plan is tried. */
export const FAINT_HOPE = 0.02;

/** One guess at where all the cards are. */
export class World {
  readonly hands: CardSet[];
  remainder: Card[] = [];
  /** Who passed the queen of spades, and so knows that `queenReceiver` has her. */
  queenPasser: Seat = NOBODY;
  queenReceiver: Seat = NOBODY;

  constructor(seats: number) {
    this.hands = Array.from({ length: seats }, () => setOf());
  }

  copy(from: World): void {
    for (const [seat, hand] of this.hands.entries()) copyCards(hand, from.hands[seat]!);
    this.remainder = from.remainder;
    this.queenPasser = from.queenPasser;
    this.queenReceiver = from.queenReceiver;
  }

  pass(seat: Seat, cards: readonly Card[], direction: Direction): void {
    const receiver = receiverOf(seat, direction, this.hands.length);
    for (const card of cards) {
      removeCard(this.hands[seat]!, card);
      addCard(this.hands[receiver]!, card);
    }
    if (cards.includes(QUEEN_OF_SPADES)) {
      this.queenPasser = seat;
      this.queenReceiver = receiver;
    }
  }

  forgetPasses(): void {
    this.queenPasser = NOBODY;
  }

  passedQueenTo(seat: Seat): Seat {
    return seat === this.queenPasser ? this.queenReceiver : NOBODY;
  }

  play(table: Table, card: Card): void {
    removeCard(this.hands[table.turn]!, card);
    table.play(card);
  }

  /** Has the policy finish the hand, each seat seeing only its own cards. Returns the scores. */
  playOut(table: Table, policy: Policy, boldSeat: Seat, boldness: number): number[] {
    while (!table.settled()) {
      const seat = table.turn;
      const bias = seat === boldSeat ? boldness : 0;
      this.play(table, policy.choose(table, this.hands[seat]!, this.passedQueenTo(seat), bias));
    }
    return table.finish(this.remainder, []);
  }
}
