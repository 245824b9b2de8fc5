import { type Card, suitOf } from "../../../../../machines/cards/card.ts";
import { type Random, shuffled } from "../../../../../machines/cards/random.ts";
import {
  addCard,
  cardsIn,
  CLUBS,
  holds,
  QUEEN_OF_SPADES,
  removeCard,
  setOf,
} from "../../../../../machines/hearts/rules/card-set.ts";
import { giverTo, receiverOf, remainderSize } from "../../../../../machines/hearts/rules/deal.ts";
import { legalPlays } from "../../../../../machines/hearts/rules/play.ts";
import { indexBelow } from "../chance.ts";
import { cardsOut, type Knowledge } from "../knowledge.ts";
import { World } from "./world.ts";

/** The exchanges tried between one deal and the next, for each hidden card. */
const STIRS = 3;

/**
 * Deals the hidden cards at random, in ways that make every play so far legal. A place is a seat or,
 * one past the last seat, the remainder.
 */
export class Dealer {
  readonly world: World;
  private readonly random: Random;
  /** The hidden cards, with the place of each and a bit for each place where it may be. */
  private readonly cards: Card[];
  private readonly places: number[];
  private readonly allowed: number[];
  private readonly seenRemainder: readonly Card[];

  constructor(knowledge: Knowledge, random: Random) {
    const { seat, table, hand, passed, received, direction } = knowledge;
    const receiver = receiverOf(seat, direction, table.seats);
    this.random = random;
    this.seenRemainder = knowledge.seenRemainder;
    this.cards = shuffled(cardsIn(cardsOut(knowledge)), random);
    this.allowed = this.cards.map((card) =>
      passed.includes(card) ? 1 << receiver : placesFor(card, knowledge),
    );
    this.places = fit(this.allowed, roomAt(knowledge));
    this.world = new World(table.seats);
    this.world.hands[seat] = [...hand];
    for (const [index, card] of this.cards.entries())
      this.move(card, table.seats, this.places[index]!);
    if (passed.includes(QUEEN_OF_SPADES)) {
      this.world.queenPasser = seat;
      this.world.queenReceiver = receiver;
    } else if (received.includes(QUEEN_OF_SPADES)) {
      this.world.queenPasser = giverTo(seat, direction, table.seats);
      this.world.queenReceiver = seat;
    }
  }

  /** Changes `world` to another deal, by passing cards round among two or three places. */
  deal(): void {
    const { cards, places, allowed, random, world } = this;
    const count = cards.length;
    for (let stir = 0; stir < STIRS * count; stir++) {
      const first = stir % count;
      const second = indexBelow(count, random);
      const from = places[first]!;
      const to = places[second]!;
      if (from === to || !(allowed[first]! & (1 << to))) continue;
      if (allowed[second]! & (1 << from)) {
        this.place(first, to);
        this.place(second, from);
        continue;
      }
      const third = indexBelow(count, random);
      const via = places[third]!;
      if (via !== to && allowed[second]! & (1 << via) && allowed[third]! & (1 << from)) {
        this.place(first, to);
        this.place(second, via);
        this.place(third, from);
      }
    }
    const seats = world.hands.length;
    if (remainderSize(seats) > 0) {
      world.remainder = [...this.seenRemainder, ...cards.filter((_, at) => places[at] === seats)];
    }
  }

  private place(index: number, place: number): void {
    this.move(this.cards[index]!, this.places[index]!, place);
    this.places[index] = place;
  }

  private move(card: Card, from: number, to: number): void {
    const { hands } = this.world;
    if (from < hands.length) removeCard(hands[from]!, card);
    if (to < hands.length) addCard(hands[to]!, card);
  }
}

/** A seat cannot hold a card that would have made one of its plays illegal. */
function placesFor(hidden: Card, { table, history }: Knowledge): number {
  const remainder = 1 << table.seats;
  const opening = history[0]?.card;
  if (opening !== undefined && suitOf(hidden) === CLUBS && hidden < opening) return remainder;
  let places = 2 * remainder - 1;
  for (const { table: before, card } of history) {
    if (!holds(legalPlays(setOf([card, hidden]), before), card)) places &= ~(1 << before.turn);
  }
  return places;
}

/** How many hidden cards each place has. */
function roomAt({ table, seat, seenRemainder }: Knowledge): number[] {
  const hands = table.points.map((_points, other) =>
    other === seat ? 0 : table.tricksLeft - (table.waiting & (1 << other) ? 0 : 1),
  );
  return [...hands, remainderSize(table.seats) - seenRemainder.length];
}

/** Finds a place for every card, moving earlier ones on where that is the only way to make room. */
function fit(allowed: readonly number[], room: number[]): number[] {
  const places: number[] = [];
  const settle = (card: number, tried: Set<number>): boolean =>
    room.some((free, place) => {
      if (tried.has(place) || !(allowed[card]! & (1 << place))) return false;
      tried.add(place);
      if (free > 0) room[place]!--;
      else if (!places.some((at, other) => at === place && settle(other, tried))) return false;
      places[card] = place;
      return true;
    });
  for (const card of allowed.keys()) {
    if (!settle(card, new Set())) throw new Error("No deal fits the cards that have been played");
  }
  return places;
}
