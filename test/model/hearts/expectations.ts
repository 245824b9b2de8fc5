import fc from "fast-check";
import { expect } from "vitest";
import { cardNamed, nameOf } from "../../../machines/cards/card.ts";
import { positionOf } from "../../../machines/hearts/context.ts";
import { cardAt, cardsIn, setOf, sizeOf } from "../../../machines/hearts/rules/card-set.ts";
import { legalPlays } from "../../../machines/hearts/rules/play.ts";
import { packFrom, RANKS, sorted, sum } from "../match-model.ts";
import { expectAsSpecified } from "../specified.ts";
import { HeartsModel } from "./model.ts";

const phase =
  (name, ...tags) =>
  (model, snapshot) => {
    expectAsSpecified("the phase of play", name, model.phase);
    expectAsSpecified("the state's tags", [...snapshot.tags].sort(), tags);
  };

const passing =
  (test, ...tags) =>
  (model, snapshot) => {
    expectAsSpecified("“this many cards are chosen”", true, test(model));
    phase("pass", "awaitingMove", ...tags, "simultaneous")(model, snapshot);
  };

const playing = (isFirstTrick, isLead) => (model, snapshot) => {
  expectAsSpecified("“this is the first trick”", isFirstTrick, model.tricks.length === 0);
  expectAsSpecified("“the trick is still to be led”", isLead, model.trick.cards.length === 0);
  phase("play", "awaitingMove")(model, snapshot);
};

/**
 * What must hold in each state that has no children. In a state that is passed through, the model
 * is already at the end of the event.
 */
const states = {
  "startGame.welcome": phase("welcome", "welcome"),
  "startGame.askOptions": phase("options", "askingOptions"),

  "deal.shuffle": (model, { context }) => {
    expect(sorted(context.pack.map(nameOf))).toEqual(model.cards);
    expect(context).toMatchObject({ hands: [], tricks: [], moves: [] });
  },
  "deal.dealHands": (model, { context }) => {
    expect(context.hands.map((hand) => cardsIn(hand).map(nameOf))).toEqual(model.dealt.map(sorted));
  },

  "pass.chooseCards.noneChosen": passing(({ chosen }) => chosen.length === 0),
  "pass.chooseCards.countChosen": (model, { context }) => {
    expect(context.chosen.map(nameOf)).toEqual(model.chosen);
  },
  "pass.chooseCards.someChosen": passing(
    ({ chosen, toChoose }) => chosen.length > 0 && toChoose > 0,
    "midMove",
  ),
  "pass.chooseCards.confirm": passing(({ toChoose }) => toChoose === 0, "midMove"),
  "pass.nextSeat": (_model, { context }) => expect(context.passes[context.turn]).toHaveLength(3),

  "trick.firstTrick.openingLead": playing(true, true),
  "trick.firstTrick.followOpeningLead": playing(true, false),
  "trick.laterTrick.lead": playing(false, true),
  "trick.laterTrick.follow": playing(false, false),
  "trick.trickTaken": phase("trickTaken", "pause"),
  "trick.playOut": (model, { context }) => {
    const winners = new Set(model.tricks.slice(context.tricks.length).map(({ winner }) => winner));
    expect(sum(context.points) === 26 || winners.size <= 1, "no choice could matter").toBe(true);
  },

  "scoreHand.countPoints": (_model, { context }) => expect(sum(context.points)).toBe(26),
  "scoreHand.moonShot": (model, { context }) =>
    expectAsSpecified("the seat that shoots the moon", context.points.indexOf(26), model.shooter),
  "scoreHand.addScores": (model, { context }) =>
    expectAsSpecified("the scores", context.scores, model.scores),
  "scoreHand.handOver": phase("dealOver", "dealOver"),
  gameOver: phase("over", "dealOver", "matchOver"),
};

function invariants(model, { context }, { handSizes }) {
  expectAsSpecified("the seat whose turn it is", context.turn, model.turn);
  if (model.phase === "play") {
    const legal = legalPlays(context.hands[context.turn], positionOf(context));
    const searched = Array.from({ length: sizeOf(legal) }, (_card, at) =>
      nameOf(cardAt(legal, at)),
    );
    expectAsSpecified("the cards that a bot's search may play", searched, model.legal);
  }
  const spread = Math.max(...handSizes) - Math.min(...handSizes);
  expect(spread, "the hands stay level").toBeLessThanOrEqual(model.phase === "pass" ? 3 : 1);
}

const directions = fc.constantFrom("left", "right", "across", "hold");

export const expectations = {
  Model: HeartsModel,
  states,
  invariants,
  /** Events that no screen would send. */
  malformed: [
    ...["CHOOSE", "UNCHOOSE", "PASS", "PLAY"].map((type) => ({ type, card: "1X" })),
    { type: "BEGIN", players: ["A", "B", "C"], rules: { passing: [] } },
  ],
  /** Every card, wherever the machine keeps it. */
  cardsIn: ({ hands, remainder, passes, trick, tricks }, model) => [
    ...hands.flatMap(cardsIn),
    ...remainder,
    ...(model.phase === "pass" ? passes.flat() : []),
    ...[...tricks, trick].flatMap(({ cards }) => cards.map(cardNamed)),
  ],
  /** The context with its cards exchanged as `swap` says. */
  relabel: (context, swap) => ({
    hands: context.hands.map((hand) => setOf(cardsIn(hand).map(swap))),
    remainder: context.remainder.map(swap),
    passes: context.passes.map((cards) => cards.map(swap)),
    chosen: context.chosen.map(swap),
  }),
  mostMoves: 6 * 3 + 52,
  options: fc.record({
    players: fc.constantFrom(3, 4, 5, 6).map((seats) => [..."ABCDEF"].slice(0, seats)),
    rules: fc.record({
      target: fc.integer({ min: 1, max: 30 }),
      passing: fc.array(directions, { minLength: 1, maxLength: 3 }),
      moon: fc.constantFrom("subtract", "add"),
      queenLeadsFreely: fc.boolean(),
      queenBreaksHearts: fc.boolean(),
      jackOfDiamonds: fc.boolean(),
    }),
  }),
  events: fc.oneof(
    fc.record({
      type: fc.constantFrom("CHOOSE", "UNCHOOSE", "PASS", "PLAY"),
      card: fc.constantFrom(...packFrom(RANKS), "JK", "1X"),
    }),
    fc.record({ type: fc.constantFrom("CONFIRM", "CONTINUE", "FINISH_HAND", "TAKE_REST") }),
  ),
};
