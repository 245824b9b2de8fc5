import fc from "fast-check";
import { expect } from "vitest";
import { nameOf } from "../../../machines/cards/card.ts";
import { leadingRank } from "../../../machines/ganderpoke/rules/poker.ts";
import { valueLines } from "../../../machines/ganderpoke/rules/scoring.ts";
import { lineName } from "../../../machines/ganderpoke/rules/square.ts";
import { JOKER, RANKS } from "../match-model.ts";
import { expectAsSpecified } from "../specified.ts";
import { CELLS, GanderpokeModel } from "./model.ts";
import { linePoints, ORDINARY, pheValue } from "./poker.ts";

const phase =
  (name, ...tags) =>
  (model, snapshot) => {
    expectAsSpecified("the phase of play", name, model.phase);
    expectAsSpecified("the state's tags", [...snapshot.tags].sort(), tags);
  };

const filling =
  (take, name, ...tags) =>
  (model, snapshot) => {
    expectAsSpecified("the kind of card taken", take, model.gap?.take);
    phase(name, "awaitingMove", ...tags)(model, snapshot);
  };

const seatsWhere = (model, test) => model.seats.filter((seat) => test(model.showdown[seat]));

/**
 * What must hold in each state that has no children. In a state that is passed through, the model
 * is already at the end of the event.
 */
const states = {
  "startGame.welcome": phase("welcome", "welcome"),
  "startGame.askOptions": phase("options", "askingOptions"),

  "setUp.shuffle": (model, { context }) => {
    expect(context.pack.map(nameOf).sort()).toEqual(model.cards.toSorted());
    expect(context).toMatchObject({ square: [], hands: [[], []], moves: [] });
  },
  "setUp.laySquare": (_model, { context }) => {
    expect(context).toMatchObject({ square: context.pack.slice(0, 25), faceUp: 0 });
  },
  "setUp.dealHands": (model, { context }) => {
    expectAsSpecified(
      "the hands",
      context.hands.map((hand) => hand.map(nameOf)),
      model.hands,
    );
  },

  "playerTurn.pickFromSquare": phase("take", "awaitingMove"),
  "playerTurn.fillGap.chooseCard": filling("faceDown", "choose"),
  "playerTurn.fillGap.confirm": filling("faceDown", "confirm", "midMove", "private"),
  "playerTurn.fillGap.jokerBranch.leaveJoker": filling("faceUp", "choose", "private"),
  "playerTurn.fillGap.jokerBranch.confirmJoker": filling("faceUp", "confirm", "midMove", "private"),
  "playerTurn.fillGap.jokerBranch.chooseFaceDownCard": filling("joker", "choose", "private"),
  "playerTurn.fillGap.jokerBranch.confirmFaceDown": filling(
    "joker",
    "confirm",
    "midMove",
    "private",
  ),
  "playerTurn.placed": phase("placed", "awaitingMove", "midMove"),

  "checkScore.checkSquare": (_model, { context }) => expect(context.square).not.toContain(null),
  "checkScore.valueSquare": (model, { context }) => {
    expectAsSpecified("“the round is over”", true, model.showdown !== null);
    expectAsSpecified("the square's value", context.squareValue, model.value);
  },
  "checkScore.jokerInHand": (_model, { context }) => {
    expect(context.showdown).toMatchObject({ contenders: [0, 1], highWinners: [], lowWinners: [] });
  },
  "checkScore.checkCombinations": (model, { context }) => {
    const seats = seatsWhere(model, ({ leftOutFor }) => leftOutFor !== "joker");
    expectAsSpecified("the seats without the Joker", context.showdown.contenders, seats);
  },
  "checkScore.compareHigh": (model, { context }) => {
    const seats = seatsWhere(model, (hand) => !hand.leftOutFor);
    expectAsSpecified("the seats that compete", context.showdown.contenders, seats);
  },
  "checkScore.compareLow": (model, { context }) => {
    const seats = seatsWhere(model, (hand) => hand.winsHigh);
    expectAsSpecified("the seats that win the high", context.showdown.highWinners, seats);
  },
  "checkScore.addScores": (model, { context }) =>
    expectAsSpecified("the scores", context.scores, model.scores),

  "finishedRound.checkRounds": (model, { context }) => {
    expect(context.scores).toHaveLength(model.deal);
  },
  "finishedRound.roundOver": phase("dealOver", "dealOver"),
  "finishedRound.checkJoker": (model) => {
    expectAsSpecified("“this is the last round”", true, model.deal >= model.rules.rounds);
  },
  "finishedRound.lostByJoker": (model, { context }) => {
    const holder = model.hands.findIndex((hand) => hand.includes(JOKER));
    expectAsSpecified("the seat that loses by the Joker", 1 - context.winners[0], holder);
  },
  "finishedRound.compareScores": (model) =>
    expectAsSpecified("“a hand holds the Joker”", false, model.hands.flat().includes(JOKER)),
  "finishedRound.draw": phase("draw", "dealOver", "matchOver"),
  gameOver: phase("over", "dealOver", "matchOver"),
};

/** What the showdown's screen works out for itself: each line, and the rank that names each five. */
function expectShowdownDetails({ square, rules }, context) {
  const cardsOf = (name) =>
    square.filter((_place, at) => CELLS[at].includes(name.at(-1))).map(({ card }) => card);
  valueLines(context.square, rules).forEach(({ points, jokerAs }, line) => {
    const name = lineName(line);
    expect(name).toBe(line < 5 ? `row ${line + 1}` : `column ${"abcde"[line - 5]}`);
    const cards = cardsOf(name);
    expectAsSpecified(`the points of ${name}`, points, linePoints(cards, rules));
    const isWild = points > linePoints(cards, { ...rules, jokerInSquare: "blank" });
    expectAsSpecified(`“the Joker stands for a card in ${name}”`, jokerAs !== null, isWild);
    if (isWild)
      expect(linePoints(cards.with(cards.indexOf(JOKER), nameOf(jokerAs)), rules)).toBe(points);
  });
  for (const { strength, cards } of context.showdown.fives.flatMap(({ high, low }) => [
    high,
    low,
  ])) {
    const ranks = cards.map((card) => RANKS.indexOf(nameOf(card)[0]));
    const weight = (rank) => 100 * ranks.filter((other) => other === rank).length + rank;
    const [leading] = ranks.sort((a, b) => weight(b) - weight(a));
    const isAceLow = rules.aceLow && ranks.join() === "12,6,5,4,3";
    expectAsSpecified(
      "the rank that names a five",
      leadingRank(strength),
      isAceLow ? ranks[1] : leading,
    );
  }
}

/** The specification's invariants, as far as they speak of a game in progress. */
function invariants(model, { context }, view) {
  const { square, hands, gap, turn, squareValue } = context;
  expect(turn, "the turn is one of the game's players'").toBe(model.turn);
  expect(hands.map((hand) => hand.length)).toEqual(
    [0, 1].map((at) => (gap && at === turn ? 9 : 8)),
  );
  expect(square.filter((card) => card !== null)).toHaveLength(gap ? 24 : 25);
  expect(squareValue, "the square's value is 0 until the round is scored").toBe(model.value);

  view.showdown?.forEach(({ cards, high, low }, seat) => {
    for (const [end, five] of Object.entries({ high, low })) {
      expect(cards.filter((card) => five.cards.includes(card))).toHaveLength(5);
      expect(pheValue(five.cards, model.rules.aceLow)).toBe(model.showdown[seat][end]);
    }
  });
  if (model.showdown) expectShowdownDetails(model, context);
}

const anyCard = fc.oneof(fc.constant(JOKER), fc.constantFrom(...ORDINARY, "2C"));

export const expectations = {
  Model: GanderpokeModel,
  states,
  invariants,
  /** Events that no screen would send. */
  malformed: [
    { type: "TAKE", cell: "f6" },
    { type: "PLACE", card: "2C" },
  ],
  /** Every card, wherever the machine keeps it. */
  cardsIn: ({ square, hands }) => [...square.filter((card) => card !== null), ...hands.flat()],
  /** The context with its cards exchanged as `swap` says. */
  relabel: (context, swap) => ({
    square: context.square.map(swap),
    hands: context.hands.map((hand) => hand.map(swap)),
    chosen: swap(context.chosen),
    gap: context.gap && { ...context.gap, taken: swap(context.gap.taken) },
    turns: context.turns.map((turn) => ({
      ...turn,
      taken: swap(turn.taken),
      placed: swap(turn.placed),
    })),
  }),
  /** No round is longer: from turn 100 the Joker is laid at most once, and every other turn opens a cell. */
  mostMoves: 2 * (100 + 1 + 25),
  options: fc.record({
    players: fc.constant(["Ann", "Bo"]),
    rules: fc.record({
      rounds: fc.integer({ min: 1, max: 2 }),
      jokerInSquare: fc.constantFrom("wild", "blank"),
      aceLow: fc.boolean(),
      needCombination: fc.boolean(),
    }),
  }),
  events: fc.oneof(
    fc.record({ type: fc.constant("TAKE"), cell: fc.constantFrom(...CELLS, "f6") }),
    fc.record({ type: fc.constantFrom("CHOOSE", "PLACE"), card: anyCard }),
    fc.record({ type: fc.constantFrom("CONFIRM", "CANCEL", "PUT_BACK", "END_TURN") }),
  ),
};
