import { type Card, cardOf, STANDARD_PACK } from "../../cards/card.ts";
import type { Seat } from "../../match/game.ts";
import { type Cards, CLUBS, holds, lowestRank } from "./card-set.ts";
import type { Direction, HeartsRules } from "./options.ts";

export const PASS_SIZE = 3;

export const handSize = (seats: number): number => Math.floor(STANDARD_PACK.length / seats);

/** How many cards are left over, face down, for the winner of the first trick. */
export const remainderSize = (seats: number): number => STANDARD_PACK.length % seats;

/** The seat `steps` places to the left, for up to one turn of the table. */
export const seatAfter = (seat: Seat, steps: number, seats: number): Seat =>
  seat + steps >= seats ? seat + steps - seats : seat + steps;

/** The ways that this table passes in turn. At an odd table nobody sits across. */
export const passCycle = (
  { passing }: Pick<HeartsRules, "passing">,
  seats: number,
): readonly Direction[] => (seats % 2 === 0 ? passing : passing.filter((way) => way !== "across"));

/** The way that a deal passes, counting deals from 1. */
export function passDirection(
  rules: Pick<HeartsRules, "passing">,
  seats: number,
  deal: number,
): Direction {
  const cycle = passCycle(rules, seats);
  return cycle[(deal - 1) % cycle.length] ?? "hold";
}

function passDistance(direction: Direction, seats: number): number {
  if (direction === "left") return 1;
  if (direction === "right") return seats - 1;
  return direction === "across" ? seats / 2 : 0;
}

/** The seat that receives this seat's pass. */
export const receiverOf = (seat: Seat, direction: Direction, seats: number): Seat =>
  seatAfter(seat, passDistance(direction, seats), seats);

/** The seat whose pass this seat receives. */
export const giverTo = (seat: Seat, direction: Direction, seats: number): Seat =>
  seatAfter(seat, seats - passDistance(direction, seats), seats);

/** The lowest club that anyone holds. The remainder is too small to hide them all. */
export function openingCard(hands: readonly Cards[]): Card {
  let clubs = 0;
  for (const hand of hands) clubs |= hand[CLUBS];
  return cardOf(CLUBS, lowestRank(clubs));
}

/** The seat that holds the opening card, and so leads to the first trick. */
export function openingLeader(hands: readonly Cards[]): Seat {
  const card = openingCard(hands);
  let seat = 0;
  while (!holds(hands[seat]!, card)) seat++;
  return seat;
}
