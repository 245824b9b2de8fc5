import { type Card, suitOf } from "../../../../../machines/cards/card.ts";
import { type Random, shuffled } from "../../../../../machines/cards/random.ts";
import {
  bitOf,
  cardsIn,
  CLUBS,
  holds,
  QUEEN_OF_SPADES,
  setOf,
} from "../../../../../machines/hearts/rules/card-set.ts";
import { giverTo, receiverOf, remainderSize } from "../../../../../machines/hearts/rules/deal.ts";
import { legalPlays } from "../../../../../machines/hearts/rules/play.ts";
import { fraction, indexBelow } from "../chance.ts";
import { cardsOut, type Knowledge } from "../knowledge.ts";
import type { HandReading, Evidence } from "../policy/reading.ts";
import { World } from "./world.ts";

/** The exchanges tried between one deal and the next, for each hidden card. */
const STIRS = 2;
/** The first deals are thrown away, since they still resemble the arbitrary one that it starts from. */
const WARM_UP_DEALS = 8;
/** Without a reading, every deal that fits is as likely as any other. */
const UNREAD: Pick<HandReading, "logOdds"> = { logOdds: () => 0 };

/**
 * Deals the hidden cards in ways that make every play so far legal, each as often as a reading of the
 * other seats finds it likely. A place is a seat or, one past the last seat, the remainder.
 */
export class Dealer {
  readonly world: World;
  private readonly reading: typeof UNREAD;
  private readonly random: Random;
  /** The hidden cards, with the place of each and a bit for each place where it may be. */
  private readonly cards: Card[];
  private readonly places: number[];
  private readonly allowed: number[];
  private readonly seenRemainder: readonly Card[];

  constructor(knowledge: Knowledge, random: Random, reading = UNREAD) {
    const { seat, table, hand, passed, received, direction } = knowledge;
    const receiver = receiverOf(seat, direction, table.seats);
    this.reading = reading;
    this.random = random;
    this.seenRemainder = knowledge.seenRemainder;
    this.cards = shuffled(cardsIn(cardsOut(knowledge)), random);
    this.allowed = this.cards.map((card) => placesFor(card, knowledge));
    this.places = fit(this.allowed, roomAt(knowledge));
    this.world = new World(table.seats);
    this.world.hands[seat] = [...hand];
    for (const [index, card] of this.cards.entries()) this.toggle(card, this.places[index]!);
    if (passed.includes(QUEEN_OF_SPADES)) {
      this.world.queenPasser = seat;
      this.world.queenReceiver = receiver;
    } else if (received.includes(QUEEN_OF_SPADES)) {
      this.world.queenPasser = giverTo(seat, direction, table.seats);
      this.world.queenReceiver = seat;
    }
    for (let count = 0; count < WARM_UP_DEALS; count++) this.deal();
  }

  /** Changes `world` to another deal, by Metropolis steps that pass cards round two or three places. */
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
        if (this.keeps(this.exchange(first, second))) continue;
        this.exchange(first, second);
        continue;
      }
      const third = indexBelow(count, random);
      const via = places[third]!;
      if (via !== to && allowed[second]! & (1 << via) && allowed[third]! & (1 << from)) {
        if (this.keeps(this.exchange(first, second) + this.exchange(second, third))) continue;
        this.exchange(second, third);
        this.exchange(first, second);
      }
    }
    const seats = world.hands.length;
    if (remainderSize(seats) > 0) {
      world.remainder = [...this.seenRemainder, ...cards.filter((_, at) => places[at] === seats)];
    }
  }

  private keeps(gain: number): boolean {
    return gain >= 0 || fraction(this.random) < Math.exp(gain);
  }

  /** Swaps two hidden cards, and returns the gain in log odds. */
  private exchange(first: number, second: number): number {
    const { cards, places } = this;
    const from = places[first]!;
    const to = places[second]!;
    places[first] = to;
    places[second] = from;
    return (
      this.toggle(cards[first]!, from) +
      this.toggle(cards[first]!, to) +
      this.toggle(cards[second]!, to) +
      this.toggle(cards[second]!, from)
    );
  }

  /** Puts a card in a place or takes it out, and returns the gain in log odds. */
  private toggle(card: Card, place: number): number {
    const hand = this.world.hands[place];
    if (!hand) return 0;
    const suit = suitOf(card);
    const before = this.reading.logOdds(place, suit, hand[suit]!);
    return this.reading.logOdds(place, suit, (hand[suit]! ^= bitOf(card))) - before;
  }
}

/** A bit for each place where a card may be. No seat holds one that would have made its play illegal. */
export function placesFor(
  hidden: Card,
  { seat, direction, passed, table, history }: Evidence,
): number {
  if (passed.includes(hidden)) return 1 << receiverOf(seat, direction, table.seats);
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
