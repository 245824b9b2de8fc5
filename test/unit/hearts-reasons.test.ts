import { expect, test } from "vitest";
import { type CardName, cardNamed } from "../../machines/cards/card.ts";
import { pickOne, shuffled } from "../../machines/cards/random.ts";
import { game } from "../../machines/hearts/game.ts";
import { bots } from "../../src/games/hearts/bots/index.ts";
import { type HeartsRequest, knowledgeOf } from "../../src/games/hearts/bots/knowledge.ts";
import { passReasons } from "../../src/games/hearts/bots/reasons/pass.ts";
import { playReasons } from "../../src/games/hearts/bots/reasons/play.ts";
import type { PassReason, PlayReason } from "../../src/games/hearts/bots/reasons/reason.ts";
import { explainPass, explainPlay } from "../../src/games/hearts/bots/reasons/wording.ts";
import { HeartsModel } from "../model/hearts/model.ts";
import { RANKS, shown, sorted, without } from "../model/match-model.ts";
import { seeded } from "../support/ganderpoke-bots.ts";
import { positionsOf } from "../support/modelled.ts";

const AIMS = ["dodge", "shoot", "stop"] as const;
const RULES = [{}, { jackOfDiamonds: true, queenBreaksHearts: false }, { queenLeadsFreely: true }];

const rank = (card) => RANKS.indexOf(card[0]);
const sameSuit = (cards, card) => cards.filter((other) => other[1] === card[1] && other !== card);
const above = (cards, card) => sameSuit(cards, card).filter((other) => rank(other) > rank(card));
const below = (cards, card) => sameSuit(cards, card).filter((other) => rank(other) < rank(card));
const pointsIn = (cards) =>
  cards.filter((card) => card[1] === "H").length + (cards.includes("QS") ? 13 : 0);
const areSame = (cards, others) => sorted(cards).join() === sorted(others).join();

/** The naive model's account of a card about to be played. */
function truthOf(model, card) {
  const { hand, turn: seat, trick, seats } = model;
  const others = model.hands.filter((_hand, other) => other !== seat).flat();
  const out = [...others, ...(model.seesRemainder(seat) ? [] : model.remainder)];
  const led = (trick.cards[0] ?? card)[1];
  const tops = (one) => one[1] === led && above(trick.cards, one).length === 0;
  const isLast = trick.cards.length === seats.length - 1;
  const won = seats.map((other) => pointsIn(model.takenBy(other, false)));
  return {
    model,
    card,
    hand,
    seat,
    out,
    tops,
    isLast,
    won,
    legal: model.legal,
    trick: [...trick.cards, card],
    scorers: seats.filter((other) => won[other] > 0),
    isLead: trick.cards.length === 0,
    isDiscard: card[1] !== led,
    isUnder: card[1] === led && !tops(card),
    isSure: tops(card) && (isLast || above(out, card).length === 0),
    isQueenOut: out.includes("QS"),
    isLowSpade: card[1] === "S" && rank(card) < rank("QS"),
  };
}

const PLAY_CHECKS: Record<
  PlayReason["kind"],
  (truth: ReturnType<typeof truthOf>, reason) => boolean
> = {
  onlyCard: ({ legal }) => legal.length === 1,
  nothingAtStake: ({ model, trick }) => {
    const left = [...model.hands.flat(), ...trick];
    return pointsIn(left) === 0 && !(model.rules.jackOfDiamonds && left.includes("JD"));
  },
  allEqual: ({ model, legal, card, out, tops }) =>
    sameSuit(legal, card).length === legal.length - 1 &&
    legal.every(
      (other) =>
        above(out, other).length === above(out, card).length &&
        tops(other) === tops(card) &&
        other !== "QS" &&
        !(other === "JD" && model.rules.jackOfDiamonds),
    ),
  playsForMoon: ({ scorers, seat }) => without(scorers, seat).length === 0,
  cannotBeBeaten: ({ isSure }) => isSure,
  spoilsMoon: ({ scorers, seat, isSure, trick }) =>
    scorers.length === 1 && scorers[0] !== seat && isSure && pointsIn(trick) > 0,
  hindersMoon: ({ scorers, seat, won }, { points }) =>
    scorers.length === 1 && scorers[0] !== seat && won[scorers[0]] === points,
  winsJack: ({ model, isSure, trick }) =>
    model.rules.jackOfDiamonds && isSure && trick.includes("JD"),
  flushesQueen: ({ isLead, isLowSpade, isQueenOut }) => isLead && isLowSpade && isQueenOut,
  dropsQueen: ({ card, isUnder }) => card === "QS" && isUnder,
  savesQueen: ({ card, legal, tops }) => card !== "QS" && legal.includes("QS") && tops("QS"),
  shedsQueen: ({ card, isDiscard }) => card === "QS" && isDiscard,
  shedsHighSpade: ({ card, isDiscard, isQueenOut }) =>
    ["KS", "AS"].includes(card) && isDiscard && isQueenOut,
  belowQueen: ({ isLowSpade, isQueenOut }) => isLowSpade && isQueenOut,
  highestLoser: ({ isUnder, hand, card, tops }) => isUnder && above(hand, card).every(tops),
  loses: ({ isUnder }) => isUnder,
  cleanTrick: ({ model, isLast, trick, isSure }) =>
    isLast && isSure && pointsIn([...trick, ...(model.tricks[0] ? [] : model.remainder)]) === 0,
  firstTrick: ({ model, trick }) =>
    model.tricks.length === 0 && pointsIn([...trick, ...model.remainder]) === 0,
  mustWin: ({ isLast, legal, tops, hand, card }) =>
    isLast && legal.every(tops) && above(hand, card).length === 0,
  cannotDuck: ({ legal, tops, hand, card, out, isLast }) =>
    legal.every(tops) && below(hand, card).length === 0 && above(out, card).length > 0 && !isLast,
  lastOfSuit: ({ hand, card }) => sameSuit(hand, card).length === 0,
  shedsHighest: ({ isDiscard, hand, card }) => isDiscard && above(hand, card).length === 0,
  givesPoint: ({ isDiscard, card }) => isDiscard && card[1] === "H",
  outranked: (truth, { higher, out }) =>
    above(truth.out, truth.card).length === higher &&
    sameSuit(truth.out, truth.card).length === out,
  keepsLower: ({ hand, card }, { kept }) => below(hand, card).includes(kept[0]),
  shortens: ({ hand, card }, { kept }) => areSame(sameSuit(hand, card), kept),
};

const PASS_CHECKS: Record<PassReason["kind"], (reason, hand, left) => boolean> = {
  queen: ({ cards, guards }, hand) => cards.join() === "QS" && below(hand, "QS").length === guards,
  highSpades: ({ cards }, _hand, left) =>
    cards.every((card) => ["KS", "AS"].includes(card)) && !left.includes("QS"),
  emptiesSuit: ({ cards }, _hand, left) => cards.every((card) => sameSuit(left, card).length === 0),
  highest: ({ cards }, hand) =>
    cards.flatMap((card) => above(hand, card)).every((card) => cards.includes(card)),
  lowest: ({ cards }, hand) =>
    cards.flatMap((card) => below(hand, card)).every((card) => cards.includes(card)),
  openingLead: ({ cards }) => cards.join() === "2C",
  aboveKept: ({ cards, kept }, _hand, left) =>
    cards.every((card) => below(left, card).includes(kept[0])),
  leavesShorter: ({ cards, kept }, _hand, left) =>
    cards.every((card) => areSame(sameSuit(left, card), kept)),
  keepsForMoon: ({ kept }, _hand, left) =>
    areSame(
      kept,
      left.filter((card) => rank(card) >= rank("Q")),
    ),
};

/** Tables of every size under three sets of rules, with sound and random players. */
function* positions(count, isWanted) {
  for (let seed = 0; count > 0; seed++) {
    const random = seeded(seed);
    const choose = (request) =>
      request.seat % 2 ? pickOne(request.legal, random) : bots.medium(request, random);
    const table = { seats: 3 + (seed % 4), rules: RULES[seed % RULES.length], seed, choose };
    for (const position of positionsOf<HeartsRequest>(game, new HeartsModel(), table)) {
      if (isWanted(position.model)) {
        count--;
        yield { ...position, seed, random };
      } else if (position.model.phase !== "pass") break;
    }
  }
}

test("every kind of reason for a card is true in the naive model, over 2,000 positions", () => {
  const met = new Set<string>();
  const faults: string[] = [];
  for (const { model, request, seed, random } of positions(2000, ({ phase }) => phase === "play")) {
    for (const card of model.legal) {
      const truth = truthOf(model, card);
      for (const reason of playReasons(request, cardNamed(card), pickOne(AIMS, random))) {
        met.add(reason.kind);
        const words = explainPlay([reason]);
        if (!PLAY_CHECKS[reason.kind](truth, reason) || /undefined|NaN/.test(words))
          faults.push(`seed ${seed}, move ${model.moves.length + 1}, ${card}: ${words}`);
      }
    }
  }
  expect(faults).toEqual([]);
  expect([...met].sort()).toEqual(Object.keys(PLAY_CHECKS).sort());
});

test("every plan for a pass is true of the hand and accounts for each card once, over 2,000 positions", () => {
  const met = new Set<string>();
  const faults: string[] = [];
  for (const { model, request, random } of positions(2000, ({ phase }) => phase === "pass")) {
    const { hand, toChoose } = model;
    const pass = shuffled<CardName>(hand, random).slice(0, toChoose);
    const left = hand.filter((card) => !pass.includes(card));
    const reasons = passReasons(knowledgeOf(request), pass.map(cardNamed), pickOne(AIMS, random));
    const words = explainPass(reasons);
    for (const { kind } of reasons) met.add(kind);
    const isTrue =
      reasons.every((reason) => PASS_CHECKS[reason.kind](reason, hand, left)) &&
      areSame(
        pass,
        reasons.flatMap(({ cards }) => cards),
      ) &&
      pass.every((card) => words.split(shown(card)).length === 2);
    if (!isTrue) faults.push(`${sorted(hand).join(" ")}: ${words}`);
  }
  expect(faults).toEqual([]);
  expect([...met].sort()).toEqual(Object.keys(PASS_CHECKS).sort());
});
