import { type Card, STANDARD_PACK, suitOf } from "../../../../../machines/cards/card.ts";
import { pickOne, type Random } from "../../../../../machines/cards/random.ts";
import { bitOf, cardsIn, type Ranks } from "../../../../../machines/hearts/rules/card-set.ts";
import {
  giverTo,
  handSize,
  openingLeader,
  PASS_SIZE,
  passDirection,
} from "../../../../../machines/hearts/rules/deal.ts";
import { NOT_LED } from "../../../../../machines/hearts/rules/play.ts";
import type { Seat } from "../../../../../machines/match/game.ts";
import { type Learner, logistic } from "../../../../bots/learner.ts";
import { dealInto, drawIndex, indexBelow } from "../chance.ts";
import type { PastPlay } from "../knowledge.ts";
import type { Policy } from "../policy/policy.ts";
import { HandReading, type Evidence } from "../policy/reading.ts";
import { placesFor } from "../search/dealer.ts";
import { World } from "../search/world.ts";
import type { Table } from "../table.ts";
import { highest, lowest } from "../tactics.ts";

/** The players that it learns to read, from careless to exact. */
const SHARPNESSES = [0.1, 0.25, 0.5, 0.7, 1];
const BOLDNESSES = [-2, 0, 0, 1.5];
/** Which of equal cards they play: most lead the lowest and otherwise play the highest. */
const LEADING_HABITS = [lowest, lowest, lowest, highest, pickOne<Card>];
const FOLLOWING_HABITS = [highest, highest, highest, highest, pickOne<Card>];
const SWAPS_TRIED = 36;

/** Plays part of a hand among varied players. Returns what one of them has seen, and the truth. */
function playPart(table: Table, policy: Policy, random: Random): [Evidence, World] {
  const { seats } = table;
  const world = new World(seats);
  const { hands } = world;
  const players = hands.map(() => ({
    sharpness: pickOne(SHARPNESSES, random),
    boldness: pickOne(BOLDNESSES, random),
    leads: pickOne(LEADING_HABITS, random),
    follows: pickOne(FOLLOWING_HABITS, random),
  }));
  const chancesFor = (seat: Seat): Float64Array => {
    const { sharpness, boldness } = players[seat]!;
    return policy.weigh(table.canShoot(seat) && policy.ambition() + boldness > 0, sharpness);
  };
  dealInto(hands, [...STANDARD_PACK], handSize(seats), random);
  table.begin(0);
  const direction = passDirection(table.rules, seats, 1 + indexBelow(12, random));
  const passes = hands.map((hand, seat) => {
    policy.describePass(table, hand, direction);
    const chances = chancesFor(seat);
    return Array.from(
      { length: direction === "hold" ? 0 : PASS_SIZE },
      () => policy.options[drawIndex(chances, policy.count, random)]!,
    );
  });
  for (const [seat, cards] of passes.entries()) world.pass(seat, cards, direction);

  table.begin(openingLeader(hands));
  const history: PastPlay[] = [];
  for (let left = indexBelow(seats * (handSize(seats) - 2), random); left > 0; left--) {
    const seat = table.turn;
    const hand = hands[seat]!;
    policy.listPlays(table, hand);
    policy.describePlays(table, hand, world.passedQueenTo(seat));
    const equals = policy.equalsOf(drawIndex(chancesFor(seat), policy.count, random));
    const card = players[seat]![table.ledSuit === NOT_LED ? "leads" : "follows"](equals, random);
    history.push({ table: table.clone(), card });
    world.play(table, card);
  }
  const seat = table.turn;
  const [passed, received] = [passes[seat]!, passes[giverTo(seat, direction, seats)]!];
  return [{ seat, direction, passed, received, table, history }, world];
}

/** A seat's cards in one suit, as they are and as a swap would leave them. */
type HoldingChange = readonly [seat: Seat, suit: number, real: Ranks, swapped: Ranks];

/** Teaches the reading to tell a real deal from the same deal with two hidden cards swapped. */
export function readHand(table: Table, policy: Policy, learner: Learner, random: Random): void {
  const [evidence, { hands }] = playPart(table, policy, random);
  const reading = new HandReading(evidence, learner.weights);
  const hidden = hands.flatMap((hand, seat) =>
    seat === evidence.seat
      ? []
      : cardsIn(hand).map((card) => ({ card, seat, places: placesFor(card, evidence) })),
  );
  const changesTo = (seat: Seat, one: Card, other: Card): HoldingChange[] => {
    const swapped = [...hands[seat]!];
    for (const card of [one, other]) swapped[suitOf(card)]! ^= bitOf(card);
    const suits = [...new Set([suitOf(one), suitOf(other)])];
    return suits.map((suit) => [seat, suit, hands[seat]![suit]!, swapped[suit]!]);
  };
  const push = (seat: Seat, suit: number, held: Ranks, slope: number): void =>
    reading.forEachClue(seat, suit, held, (features, holding) =>
      features.push(learner, holding, slope),
    );

  for (let tried = 0; tried < SWAPS_TRIED; tried++) {
    const [a, b] = [pickOne(hidden, random), pickOne(hidden, random)];
    if (a.seat === b.seat || !(a.places & (1 << b.seat)) || !(b.places & (1 << a.seat))) continue;
    const changes = [a, b].flatMap(({ seat }) => changesTo(seat, a.card, b.card));
    let gain = 0;
    for (const [seat, suit, real, swapped] of changes)
      gain += reading.score(seat, suit, swapped) - reading.score(seat, suit, real);
    const error = logistic(gain);
    for (const [seat, suit, real, swapped] of changes) {
      push(seat, suit, real, error);
      push(seat, suit, swapped, -error);
    }
  }
}
