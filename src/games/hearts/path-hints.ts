import { type CardName, cardNamed, nameOf, STANDARD_PACK } from "../../../machines/cards/card.ts";
import { handToPlay, type HeartsContext } from "../../../machines/hearts/context.ts";
import { namesIn } from "../../../machines/hearts/rules/card-set.ts";
import { pointsIn, pointsOf } from "../../../machines/hearts/rules/score.ts";
import type { GameSnapshot, Move } from "../../../machines/match/game.ts";
import { totalsOf } from "../../../machines/match/match.ts";
import { endsDeal, type GameHints } from "../../scenarios/game-hints.ts";
import { cardsNamed, type MatchPlan } from "../../scenarios/playout.ts";
import { deals } from "../../scenarios/wording.ts";
import type { Hop } from "../../statecharts/paths/hints.ts";
import { REQUIREMENTS } from "./requirements.ts";
import { given, seen, when } from "./scenario-wording.ts";

type Snapshot = GameSnapshot<HeartsContext>;

/** Seat 0 holds every club, and so takes every trick. */
const ALL_THE_CLUBS = cardsNamed(`
  2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC
  2H 3H 4H 5H 6H 2D 3D 4D 5D 6D 2S 3S 4S
  7H 8H 9H TH JH 7D 8D 9D TD 5S 6S 7S 8S
  QH KH AH QS JD QD KD AD 9S TS JS KS AS`);

/** For five. Seat 4 holds only hearts, and the remainder is the two of clubs and the queen. */
const QUEEN_IN_REMAINDER = cardsNamed(`
  3C 4C 5C 6C 2D 3D 4D 2S 3S 4S
  7C 8C 9C 5D 6D 7D 5S 6S 7S QH
  TC JC QC 8D 9D AD 8S 9S TS KH
  KC AC TD JD QD KD JS KS AS AH
  2H 3H 4H 5H 6H 7H 8H 9H TH JH
  2C QS`);

/** For five. Seat 0 wins the first trick and has only penalty cards to lead. The jack is in the remainder. */
const JACK_IN_REMAINDER = cardsNamed(`
  AC 3H 4H 5H 6H 7H 8H 9H TH QS
  2C 3C 4C 2D 3D 4D 2S 3S 4S JH
  5C 6C 7C 5D 6D 7D 5S 6S 7S QH
  8C 9C TC 8D 9D TD 8S 9S TS KH
  JC QC KC QD KD AD JS KS AS AH
  JD 2H`);

/** Gets rid of the penalty cards first, and of the jack of diamonds last. */
const shedPoints = (legal: readonly Move[]): Move | undefined =>
  legal.find((card) => pointsOf(cardNamed(card as CardName)) > 0) ??
  legal.find((card) => card !== "JD");

const asPayloads = (cards: readonly (CardName | undefined)[]): object[] =>
  [...new Set(cards)].filter(Boolean).map((card) => ({ card }));

const notHeld = (hand: readonly CardName[], suit = "C"): CardName | undefined =>
  STANDARD_PACK.map(nameOf).find((card) => card[1] === suit && !hand.includes(card));

/** A card not yet chosen, one that is, and one of somebody else's. */
function cardsToPass({ context }: Snapshot): object[] {
  const hand = namesIn(handToPlay(context));
  const chosen = context.chosen.map(nameOf);
  return asPayloads([hand.find((card) => !chosen.includes(card)), chosen[0], notHeld(hand)]);
}

/** The lowest card of each suit, the queen of spades, and somebody else's club and heart. */
function cardsToPlay({ context }: Snapshot): object[] {
  const hand = namesIn(handToPlay(context));
  const lowest = hand.filter((card, index) => card[1] !== hand[index - 1]?.[1]);
  return asPayloads([
    ...lowest,
    hand.find((card) => card === "QS"),
    notHeld(hand),
    notHeld(hand, "H"),
  ]);
}

const moonAt = (target: number): MatchPlan<HeartsContext> => ({
  rules: { passing: ["hold"], moon: "add", target },
  packs: [ALL_THE_CLUBS],
  move: shedPoints,
});

const dealsHand =
  (test: (context: HeartsContext) => boolean) =>
  (hop: Hop<Snapshot>): boolean =>
    deals(hop) && test(hop.after.context);

export const hints: GameHints<HeartsContext> = {
  requirements: REQUIREMENTS,
  payloads: { CHOOSE: cardsToPass, UNCHOOSE: cardsToPass, PASS: cardsToPass, PLAY: cardsToPlay },
  detail: ({ context }) => context.chosen.length,
  plans: [
    ...[26, 25, 27].map(moonAt),
    {
      seats: 5,
      rules: { passing: ["hold"], target: 1 },
      packs: [QUEEN_IN_REMAINDER],
      move: ([first]) => first,
    },
    { seats: 5, rules: { passing: ["across"], jackOfDiamonds: true }, packs: [JACK_IN_REMAINDER] },
    {
      rules: { passing: ["hold"], jackOfDiamonds: true },
      packs: [ALL_THE_CLUBS],
      move: shedPoints,
    },
    {
      rules: { passing: ["hold"], jackOfDiamonds: true, queenBreaksHearts: false },
      packs: [ALL_THE_CLUBS],
      move: (legal) => (legal.includes("JD") ? "JD" : shedPoints(legal)),
    },
    { seats: 3, rules: { passing: ["right", "across", "hold"], moon: "add" }, deals: 3 },
  ],
  situations: {
    "A player with only penalty cards plays one to the first trick": ({ after: { context } }) =>
      context.tricks.length === 1 && context.points.some((points) => points > 0),
    "A player with only penalty cards leads one before hearts are broken": ({ before, after }) =>
      !before.context.broken && after.context.broken && after.context.trick.cards.length === 1,
    "Points in the remainder count against its taker": endsDeal(
      ({ remainder }) => pointsIn(remainder) > 0,
    ),
    "Where a moon would add to the others, a hand with no moon scores as usual": endsDeal(
      ({ rules, shooter }) => rules.moon === "add" && shooter === null,
    ),
    "The jack of diamonds counts from the remainder": endsDeal(
      ({ remainder, rules }) => rules.jackOfDiamonds && remainder.includes(cardNamed("JD")),
    ),
    "The hand cannot be ended early while the jack of diamonds is out": ({
      before,
      event,
      after,
    }) => event.type === "FINISH_HAND" && after === before && before.context.points.includes(26),
    "The hand can be ended early once the jack of diamonds is taken too": ({
      before,
      event,
      after,
    }) => event.type === "FINISH_HAND" && after !== before && before.context.rules.jackOfDiamonds,
    "A heart breaks hearts where the queen does not": ({ before, after }) =>
      !before.context.broken && after.context.broken && !after.context.rules.queenBreaksHearts,
    "A leader who must win every trick left takes the rest, with points still out": ({
      before,
      event,
      after,
    }) => event.type === "TAKE_REST" && after !== before && !before.can({ type: "FINISH_HAND" }),
    "Players who are level on the lowest total share the win": endsDeal(
      ({ winners }) => winners.length > 1,
    ),
    "An odd table that only passes across holds": dealsHand(
      ({ direction, rules }) => direction === "hold" && !rules.passing.includes("hold"),
    ),
    "The cycle of passes comes round again": dealsHand(
      ({ direction, rules, scores }) =>
        scores.length > 1 && rules.passing.length > 1 && direction === rules.passing[0],
    ),
  },
  limits: [
    {
      at: 0,
      title: (over) =>
        `the highest total ends ${["one under", "on", "one over"][over + 1]} the target`,
      count: (hop) =>
        endsDeal()(hop)
          ? Math.max(...totalsOf(hop.after.context)) - hop.after.context.rules.target
          : undefined,
    },
    {
      at: 3,
      title: (nth) => `choosing a ${["second", "third", "fourth"][nth - 2]} card to pass`,
      count: ({ before: { context }, event }) =>
        event.type === "CHOOSE" &&
        namesIn(handToPlay(context)).includes(event.card) &&
        !context.chosen.includes(cardNamed(event.card))
          ? context.chosen.length + 1
          : undefined,
    },
  ],
  given,
  when,
  seen,
};
