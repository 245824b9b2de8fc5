import { type Card, suitOf } from "../../../../../machines/cards/card.ts";
import {
  ALL_RANKS,
  bitOf,
  CLUBS,
  countRanks,
  highestRank,
  type Ranks,
  setOf,
} from "../../../../../machines/hearts/rules/card-set.ts";
import { giverTo, receiverOf } from "../../../../../machines/hearts/rules/deal.ts";
import { SEATS } from "../../../../../machines/hearts/rules/options.ts";
import { NOT_LED } from "../../../../../machines/hearts/rules/play.ts";
import { NOBODY } from "../../../../../machines/hearts/rules/score.ts";
import type { Seat } from "../../../../../machines/match/game.ts";
import type { Knowledge } from "../knowledge.ts";
import { Table } from "../table.ts";
import {
  describeSuit,
  describeTrick,
  kindOf,
  prizeIn,
  ranksAbove,
  ranksAboveAll,
  roleOf,
  SPREAD,
  SUIT_TRAITS,
  UP_TO_3,
} from "./describe.ts";
import { FeatureSet, type Weights } from "./features.ts";
import { DEED, HOLDING, READING } from "./traits.ts";

/** What a seat has seen the others do. */
export type Evidence = Pick<
  Knowledge,
  "seat" | "direction" | "passed" | "received" | "table" | "history"
>;

/**
 * The first five are done with a card. A seat `keeps` what it does not pass, and `holds` that along
 * with three cards that this seat has not seen. It `stands` where the hand has got to.
 */
const ACTS = ["leads", "ducks", "wins", "discards", "gives", "keeps", "holds", "stands"] as const;
type Act = (typeof ACTS)[number];

/** What a card says of the rest of its suit. */
const OWN_SUIT = new FeatureSet(READING, 0, [
  ["act", "suit", "role", "later", "nextUp", "nextDown"],
  ["act", "suit", "pot", "queen", "nextUp", "nextDown"],
  ["act", "suit", "clubs", "stage", "length", "heldAbove"],
  ["act", "suit", "liveAbove", "heldBelow", "highGap"],
  ["act", "suit", "role", "prize", "length", "later"],
  ["act", "suit", "moon", "heldAbove", "heldBelow", "tops"],
  ["act", "suit", "length", "out", "heldBelow"],
  ["act", "suit", "liveBelow", "length", "lowGap"],
  ["act", "suit", "covered", "prize", "heldBelow"],
]);

/** What a card says of another suit. */
const OTHER_SUIT = new FeatureSet(READING, 1, [
  ["act", "kind", "role", "suit", "prize", "length"],
  ["act", "kind", "liveAbove", "suit", "highGap"],
  ["act", "kind", "suit", "length", "lowGap"],
  ["act", "kind", "liveBelow", "pot", "suit", "prize", "tops"],
  ["act", "stage", "suit", "prize", "highGap"],
]);

/** What a deed without a card says of any suit. */
const ANY_SUIT = new FeatureSet(READING, 2, [
  ["act", "suit", "clubs", "length", "highGap"],
  ["act", "suit", "prize", "length", "seats"],
  ["act", "suit", "length", "lowGap", "secondGap"],
  ["act", "moon", "suit", "tops", "seconds", "prize"],
  ["act", "moon", "suit", "length", "out"],
]);

const NO_CARD = -1;
const NO_HAND = setOf();

interface Deed {
  readonly traits: number;
  readonly table: Table;
  readonly card: Card;
  /** By suit, the cards that the seat had then and has no longer, and those that do not count. */
  readonly gone: readonly Ranks[];
  readonly ignored: readonly Ranks[];
}

function deedOf(
  act: Act,
  table: Table,
  card: Card,
  gone: Card[],
  ignored: readonly Card[] = [],
): Deed {
  let traits =
    describeTrick(table, NO_HAND, NOBODY) |
    (ACTS.indexOf(act) << DEED.act) |
    ((table.seats - SEATS.min) << DEED.seats);
  if (card !== NO_CARD) {
    const [suit, bit] = [suitOf(card), bitOf(card)];
    const [live, prize] = [table.live[suit]!, prizeIn(suit, table)];
    const isCovered = suit === table.ledSuit && roleOf(bitOf(table.winningCard), prize) === 2;
    traits |=
      (Number(isCovered) << DEED.covered) |
      (kindOf(suit, prize) << DEED.kind) |
      (roleOf(bit, prize) << DEED.role) |
      (SPREAD[countRanks(live & (bit - 1))]! << DEED.liveBelow) |
      (SPREAD[countRanks(live & ranksAbove(bit))]! << DEED.liveAbove);
  }
  return { traits, table, card, gone: setOf(gone), ignored: setOf(ignored) };
}

function actOf(table: Table, card: Card): Act {
  if (table.ledSuit === NOT_LED) return "leads";
  if (suitOf(card) !== table.ledSuit) return "discards";
  return table.wouldWin(card) ? "wins" : "ducks";
}

function deedsOf(
  other: Seat,
  { seat, direction, passed, received, table, history }: Evidence,
): Deed[] {
  const plays = history.filter((play) => play.table.turn === other);
  const played = plays.map(({ card }) => card);
  const deeds = plays.map((play, at) =>
    deedOf(actOf(play.table, play.card), play.table, play.card, played.slice(at)),
  );
  const now = table.clone();
  now.turn = other;
  deeds.push(deedOf("stands", now, NO_CARD, []));
  if (direction === "hold") return deeds;

  const start = new Table(table.rules, table.seats);
  const known = other === receiverOf(seat, direction, table.seats) ? passed : [];
  deeds.push(deedOf(known.length > 0 ? "keeps" : "holds", start, NO_CARD, played, known));
  if (other !== giverTo(seat, direction, table.seats)) return deeds;
  const dealt = [...played, ...received];
  return [...deeds, ...received.map((card) => deedOf("gives", start, card, dealt, known))];
}

/** The `nextUp` or `nextDown` trait: how another card held compares with the one played. */
function kinship(bit: Ranks, other: Ranks, out: Ranks, toBeat: Ranks): number {
  if (!other) return 0;
  const between = Math.abs(other - bit);
  return between & toBeat ? 3 : between & out ? 2 : 1;
}

function describeHolding({ table, card, gone, ignored }: Deed, suit: number, now: Ranks): number {
  const held = (now | gone[suit]!) & ~ignored[suit]!;
  const out = table.live[suit]! & ~held;
  const prize = prizeIn(suit, table);
  const traits =
    (describeSuit(held, out) & SUIT_TRAITS) |
    (kindOf(suit, prize) << HOLDING.suit) |
    (Number(suit === CLUBS) << HOLDING.clubs) |
    ((Number((held & prize) > 0) + 2 * Number((held & ranksAbove(prize)) > 0)) << HOLDING.prize) |
    (SPREAD[countRanks(out & ranksAboveAll(held))]! << HOLDING.highGap);
  if (suitOf(card) !== suit) return traits;

  const bit = bitOf(card);
  const below = held & (bit - 1);
  const above = held & ranksAbove(bit);
  const toBeat = suit === table.ledSuit ? bitOf(table.winningCard) : 0;
  return (
    traits |
    (UP_TO_3[countRanks(below)]! << HOLDING.heldBelow) |
    (UP_TO_3[countRanks(above)]! << HOLDING.heldAbove) |
    (kinship(bit, below && 1 << highestRank(below), out, toBeat) << HOLDING.nextDown) |
    (kinship(bit, above & -above, out, toBeat) << HOLDING.nextUp)
  );
}

/** What the other seats' passes and plays say of the cards that they hold, a suit at a time. */
export class HandReading {
  private readonly weights: Weights;
  private readonly deeds: readonly Deed[][];
  /** A search asks about the same holdings again and again. */
  private known: Float32Array | undefined;

  constructor(evidence: Evidence, weights: Weights) {
    this.weights = weights;
    this.deeds = evidence.table.points.map((_points, other) =>
      other === evidence.seat ? [] : deedsOf(other, evidence),
    );
  }

  /** Summed over a deal's seats and suits, this is the log of how likely it is, give or take a constant. */
  logOdds(seat: Seat, suit: number, held: Ranks): number {
    this.known ??= new Float32Array(this.deeds.length * 4 * (ALL_RANKS + 1));
    const index = (seat * 4 + suit) * (ALL_RANKS + 1) + held;
    return this.known[index] || (this.known[index] = this.score(seat, suit, held));
  }

  score(seat: Seat, suit: number, held: Ranks): number {
    let sum = 0;
    this.forEachClue(seat, suit, held, (features, holding) => {
      sum += features.score(this.weights, holding);
    });
    return sum;
  }

  /** Visits each deed of a seat, with its features entered and the traits of what was then held. */
  forEachClue(
    seat: Seat,
    suit: number,
    held: Ranks,
    visit: (features: FeatureSet, holding: number) => void,
  ): void {
    for (const deed of this.deeds[seat] ?? []) {
      const { card, traits } = deed;
      const features = card === NO_CARD ? ANY_SUIT : suitOf(card) === suit ? OWN_SUIT : OTHER_SUIT;
      features.enter(traits);
      visit(features, describeHolding(deed, suit, held));
    }
  }
}
