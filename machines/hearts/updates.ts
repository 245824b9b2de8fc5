import { type Card, cardNamed, nameOf } from "../cards/card.ts";
import type { DealtCards } from "../match/game.ts";
import { dealNumber } from "../match/match.ts";
import { handToPlay, type HeartsContext, takerOf } from "./context.ts";
import {
  addCard,
  type Cards,
  type CardSet,
  JACK_OF_DIAMONDS,
  removeCard,
  setOf,
} from "./rules/card-set.ts";
import {
  giverTo,
  handSize,
  openingLeader,
  passDirection,
  remainderSize,
  seatAfter,
} from "./rules/deal.ts";
import { breaksHearts, trickWinner } from "./rules/play.ts";
import { NOBODY, pointsIn, scoreHand } from "./rules/score.ts";

type Update = Partial<HeartsContext>;

function changed(hand: Cards, change: typeof addCard, cards: readonly Card[]): Cards {
  const copy: CardSet = [hand[0], hand[1], hand[2], hand[3]];
  for (const card of cards) change(copy, card);
  return copy;
}

export function layOut(pack: readonly Card[], seats: number): DealtCards {
  const size = handSize(seats);
  return {
    hands: Array.from({ length: seats }, (_hand, seat) =>
      pack.slice(seat * size, (seat + 1) * size),
    ),
  };
}

export function dealHands(context: HeartsContext): Update {
  const { pack, players, rules } = context;
  const seats = players.length;
  return {
    hands: layOut(pack, seats).hands.map((hand) => setOf(hand)),
    remainder: pack.slice(pack.length - remainderSize(seats)),
    direction: passDirection(rules, seats, dealNumber(context)),
    passes: players.map(() => []),
    points: players.map(() => 0),
    turn: 0,
  };
}

export function passCards(context: HeartsContext, cards: readonly Card[]): Update {
  const { hands, passes, moves, turn } = context;
  return {
    hands: hands.with(turn, changed(handToPlay(context), removeCard, cards)),
    passes: passes.with(turn, [...passes[turn]!, ...cards]),
    chosen: [],
    moves: [...moves, ...cards.map(nameOf)],
  };
}

export const exchangeCards = ({ hands, passes, direction }: HeartsContext): Update => ({
  hands: hands.map((hand, seat) =>
    changed(hand, addCard, passes[giverTo(seat, direction, hands.length)]!),
  ),
});

export function findFirstLeader({ hands }: HeartsContext): Update {
  const leader = openingLeader(hands);
  return { turn: leader, trick: { leader, cards: [] } };
}

export function playCard(context: HeartsContext, card: Card): Update {
  const { hands, trick, moves, turn, broken, rules } = context;
  const name = nameOf(card);
  return {
    hands: hands.with(turn, changed(handToPlay(context), removeCard, [card])),
    trick: { leader: trick.leader, cards: [...trick.cards, name] },
    broken: broken || breaksHearts(card, rules),
    moves: [...moves, name],
    turn: seatAfter(turn, 1, hands.length),
  };
}

export function takeTrick({ trick, tricks, points }: HeartsContext): Update {
  const cards = trick.cards.map(cardNamed);
  const winner = trickWinner(trick.leader, cards, cards.length);
  return {
    tricks: [...tricks, { leader: trick.leader, cards: trick.cards, winner }],
    trick: { leader: winner, cards: [] },
    points: points.with(winner, points[winner]! + pointsIn(cards)),
    turn: winner,
  };
}

export const pointsWithRemainder = (context: HeartsContext): readonly number[] =>
  context.points.map((points, seat) =>
    seat === context.remainderTaker ? points + pointsIn(context.remainder) : points,
  );

export function addScores(context: HeartsContext): Update {
  // Every card that fell in no trick lay in the remainder.
  const jackTaker = takerOf(context, nameOf(JACK_OF_DIAMONDS)) ?? context.remainderTaker ?? NOBODY;
  return { scores: [...context.scores, scoreHand(context.points, jackTaker, context.rules)] };
}
