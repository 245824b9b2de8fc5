import { expect, test } from "vitest";
import { cardNamed, type CardName } from "../../machines/cards/card.ts";
import { pickOne } from "../../machines/cards/random.ts";
import { game } from "../../machines/ganderpoke/game.ts";
import { bots } from "../../src/games/ganderpoke/bots/index.ts";
import type { Request } from "../../src/games/ganderpoke/bots/position.ts";
import { reasonsFor } from "../../src/games/ganderpoke/bots/reasons/find.ts";
import type { Reason } from "../../src/games/ganderpoke/bots/reasons/reason.ts";
import { explain } from "../../src/games/ganderpoke/bots/reasons/wording.ts";
import { CELLS, GanderpokeModel } from "../model/ganderpoke/model.ts";
import { combinationFor, endsOf, linePoints, pheValue } from "../model/ganderpoke/poker.ts";
import { JOKER, without } from "../model/match-model.ts";
import { Round, roundAt, seeded } from "../support/ganderpoke-bots.ts";
import { positionsOf } from "../support/modelled.ts";

const LADDER = [
  "high card",
  "pair",
  "two pairs",
  "triplet",
  "straight",
  "flush",
  "full house",
  "four of a kind",
  "straight flush",
];
const POINTS = [0, 1, 2, 3, 5, 5, 5, 8, 10];

/** Too few cards for a straight or a flush, so only the repeats count. */
function shortLinePoints(line, { jokerInSquare }) {
  const ranks = without(line, JOKER).map((card) => card[0]);
  const counts = [...new Set(ranks)].map((rank) => ranks.length - without(ranks, rank).length);
  const [most = 0, next = 0] = counts.sort((a, b) => b - a);
  const longest = most + Number(jokerInSquare === "wild" && line.includes(JOKER));
  return longest === 2 && next === 2 ? 2 : [0, 0, 1, 3, 8][longest];
}

/** The naive model's account of a move: the whole truth before it, and after it. */
function truthOf(before, move, discard) {
  const { turn: seat, rules } = before;
  const after = before.copy();
  if (before.gap) after.PLACE({ card: move });
  else after.TAKE({ cell: move });
  const ends = (hand) => endsOf(hand, rules.aceLow);
  return {
    before,
    after,
    seat,
    move,
    discard,
    ends,
    best: (hand) => combinationFor(ends(hand).high),
    had: before.hand,
    has: after.hands[seat],
    take: (before.gap ?? after.gap).take,
    taken: after.gap?.taken,
    faceDown: after.square.filter((place) => place && !place.up).length,
  };
}
type Truth = ReturnType<typeof truthOf>;

const beats = (combination, other) => LADDER.indexOf(combination) > LADDER.indexOf(other);

/** The hand would have the combination with the missing cards, and does not have it without them. */
const reaches = (hand, { combination, missing }, { best }: Truth) =>
  missing.every((card) => !hand.includes(card)) &&
  !beats(combination, best([...hand, ...missing])) &&
  (missing.length === 0 || beats(combination, best(hand)));

/** Every four of the cards: a better combination must be one of these and the card that is drawn. */
const foursIn = (cards, size = 4) =>
  size === 0
    ? [[]]
    : cards.flatMap((card, at) =>
        foursIn(cards.slice(at + 1), size - 1).map((rest) => [card, ...rest]),
      );

const contest = (mine, theirs) => (mine && theirs ? "tie" : mine ? "win" : theirs && "lose");

const CHECKS: Record<Reason["kind"], (reason, truth: Truth) => boolean> = {
  onlyJoker: (_, { before, take }) => take === "faceUp" && before.legal.join() === JOKER,
  catchesOpponent: (_, { after, seat }) => after.showdown[1 - seat].leftOutFor === "joker",
  showdown: ({ high, low, laysJoker }, { after: { showdown }, seat, move }) =>
    high === contest(showdown[seat].winsHigh, showdown[1 - seat].winsHigh) &&
    low === contest(showdown[seat].winsLow, showdown[1 - seat].winsLow) &&
    laysJoker === (move === JOKER),
  jokerLosesMatch: (_, { before, move, faceDown }) =>
    move === JOKER && faceDown <= 1 && before.deal >= before.rules.rounds,
  lastChanceForJoker: (_, { had, move, take, faceDown }) =>
    had.includes(JOKER) && faceDown === 1 && (move === JOKER || take === "faceUp"),
  idleJoker: (_, { move, has }) => move === JOKER && without(has, JOKER).length === 8,
  makesLine: ({ combination, line }, { before, after }) => {
    const cells = CELLS.filter((cell) => cell.includes(line.at(-1)));
    const [was, is] = [before, after].map(({ square, rules }) => {
      const places = cells.map((cell) => square[CELLS.indexOf(cell)]);
      const cards = places.filter((place) => place?.up).map(({ card }) => card);
      return (cards.length === 5 ? linePoints : shortLinePoints)(cards, rules)!;
    });
    return is! > was! && is === POINTS[LADDER.indexOf(combination)];
  },
  keeps: ({ combination }, { best, had, has }) =>
    best(had) === combination && best(has) === combination,
  nears: (goal, truth) => goal.missing.length > 0 && reaches(truth.has, goal, truth),
  spare: (_, { ends, had, has }) => JSON.stringify(ends(had)) === JSON.stringify(ends(has)),
  unpaired: (_, { move, has }) =>
    move === JOKER || without(has, JOKER).every((card) => card[0] !== move[0]),
  completes: ({ combination }, { best, had, has }) =>
    best(has) === combination && beats(combination, best(had)),
  denies: ({ combination, taken: theirs }, { before, seat, taken, had }) => {
    const wanted = [...theirs, taken];
    const shared = combination === "four of a kind" ? 0 : 1;
    const runs = [
      before.rules.aceLow ? "A5678" : "",
      "56789",
      "6789T",
      "789TJ",
      "89TJQ",
      "9TJQK",
      "TJQKA",
    ];
    const isOpen = (run) =>
      wanted.every((card) => run.includes(card[0])) &&
      !had.some((card) => card[1] === taken[1] && run.includes(card[0]));
    return (
      theirs.every((card) =>
        before.turns.some((turn) => turn.seat !== seat && turn.taken === card),
      ) &&
      wanted.every((card) => card[shared] === taken[shared]) &&
      (shared ? runs.some(isOpen) : !without(had, JOKER).some((card) => card[0] === taken[0]))
    );
  },
  improvesHigh: (_, { ends, had, has }) => ends(has).high < ends(had).high,
  improvesLow: (_, { ends, had, has }) => ends(has).low > ends(had).low,
  fetches: (goal, truth) =>
    truth.take === "joker" &&
    beats(goal.combination, truth.best(truth.had)) &&
    truth.after.view(truth.seat).square.includes(goal.card) &&
    reaches([...without(truth.had, truth.discard), goal.card], goal, truth),
  putsOffEnd: (_, { take, faceDown }) => take === "joker" && faceDown === 1,
  reservesSwap: (_, { take, after }) => take === "joker" && after.square.some((place) => place?.up),
  timeToDraw: (_, { had, take, faceDown }) =>
    had.includes(JOKER) && take === "faceDown" && faceDown >= 2,
  ownDiscard: ({ card }, { before, seat, move, taken }) =>
    taken === card && before.turns.findLast(({ cell }) => cell === move).seat === seat,
  hurries: ({ combination, isLast }, { best, had, take, faceDown }) =>
    take === "faceDown" && best(had) === combination && isLast === (faceDown === 0),
  outs: ({ unseen, helpful, isLast }, { before, seat, best, had, faceDown }) => {
    const hidden = before.hiddenFrom(seat);
    const now = best(had);
    const fours = foursIn(without(had, JOKER));
    const helps = (card) =>
      fours.some((four) =>
        beats(combinationFor(pheValue([...four, card], before.rules.aceLow)), now),
      );
    const better = without(hidden, JOKER).filter(helps);
    return (
      unseen === hidden.length && helpful.join() === better.join() && isLast === (faceDown === 0)
    );
  },
};

const RULES = [{}, { aceLow: true, jokerInSquare: "blank" }, { needCombination: false, rounds: 1 }];

/** Takes the Joker and never lays it, which brings on the endings that sound play hardly meets. */
const clingingToJoker = ({ view: { gap, square }, legal }) =>
  gap ? without(legal, JOKER)[0] : CELLS[square.indexOf(square.includes(JOKER) ? JOKER : null)];

test("every kind of reason is true in the naive model, over 2,000 positions", () => {
  const met = new Set<string>();
  let positions = 0;
  for (let seed = 0; positions < 2000; seed++) {
    const random = seeded(seed);
    const sound = (request) => bots.medium(request, random);
    const wild = ({ legal }) => pickOne<string>(legal, random);
    const opponent = [sound, wild, sound, clingingToJoker][seed % 4]!;
    const choose = (request) => (request.seat ? opponent : sound)(request);
    const table = { seats: 2, rules: RULES[seed % RULES.length]!, seed, choose };
    for (const { model, request, move: made } of positionsOf<Request>(
      game,
      new GanderpokeModel(),
      table,
    )) {
      positions++;
      // Draws are most of the legal moves and much alike, so only those that were made are tried.
      const rare = model.legal.filter((move) => {
        const place = model.square[CELLS.indexOf(move)];
        return !place || place.up || model.turns.some(({ cell }) => cell === move);
      });
      for (const move of new Set([
        made,
        pickOne([made, ...rare], random),
        ...rare.filter((card) => card === JOKER),
      ])) {
        const discard = pickOne<CardName>(without(model.hand, JOKER), random);
        const intent = { isFavourite: true, discard: cardNamed(discard) };
        const truth = truthOf(model, move, discard);
        for (const reason of reasonsFor(request, move, intent)) {
          met.add(reason.kind);
          const words = explain(reason, 0);
          expect(CHECKS[reason.kind](reason, truth), `seed ${seed}, ${move}: ${words}`).toBe(true);
          expect(words).not.toMatch(/undefined|NaN|^ | {2}/);
        }
      }
    }
  }
  expect([...met].sort()).toEqual(Object.keys(CHECKS).sort());
});

test("a player who holds a straight flush is not told that one is near", () => {
  const { request } = roundAt({
    mine: "5H 6H 7H 8H 9H JH KC QD",
    theirs: "QC QS JC JD 5D 6C 8C TD",
    faceDown: "TH 7S 9S AS",
  }).playAll("e5");
  expect(bots.advise(request, seeded(1)).explanation).not.toContain("would then give");
  for (const card of ["JH", "KC", "AS"] as const) {
    const intent = { isFavourite: false, discard: cardNamed(card) };
    const [reason] = reasonsFor(request, card, intent);
    expect(explain(reason, 0)).toBe("You still hold a straight flush without it.");
  }
});

test("advice is the expert's move, and is nearly always about the cards", () => {
  const reasoned: boolean[] = [];
  Round.shuffled(1).playOut((request) => {
    const { moves, reasons } = bots.advise(request, seeded(1));
    expect(moves).toEqual([bots.expert(request, seeded(1))]);
    reasoned.push(reasons.length > 0);
    return request.seat === 0 ? moves[0]! : bots.easy(request, seeded(1));
  });
  expect(reasoned.filter(Boolean).length / reasoned.length).toBeGreaterThan(0.9);
});

test.each([
  ["a won round", "KC KD KH KS 5C 6D 7H 9S", "QC QD JC JD 5D 6H 8C TD", "9C"],
  ["a round with the Joker in hand", "JK KC KD KH KS 7D 8H TS", "QC QD JC JD 5D 6H 8C TD", "5C"],
  ["a tied high", "5C 6D 7H 8S 9C KC KD QH", "5D 6H 7S 8C 9D JC QD AH", "QS"],
])(
  "the last move of %s is appraised exactly, on both measures",
  (_name, mine, theirs, faceDown) => {
    const rules = { rounds: 1 };
    const round = roundAt({ mine, theirs, faceDown, rules }).playAll("e5");
    const { pack, moves, turn } = round.context;
    for (const move of round.request.legal) {
      const { played, noise } = bots.appraise(round.request, [move], seeded(1))!;
      const { scores, winners } = new Round(pack, rules).playAll(
        [...moves, move].join(" "),
      ).context;
      expect(played.points).toBeCloseTo(scores[0]![turn]! - scores[0]![1 - turn]!);
      expect(played.chance).toBe(winners.includes(turn) ? 1 / winners.length : 0);
      expect(noise).toEqual({ points: 0, chance: 0 });
    }
  },
);
