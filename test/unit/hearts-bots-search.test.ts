import { expect, test } from "vitest";
import { cardNamed, nameOf } from "../../machines/cards/card.ts";
import { randomFrom } from "../../machines/cards/random.ts";
import { game } from "../../machines/hearts/game.ts";
import { addCard, cardsIn, holds, sizeOf } from "../../machines/hearts/rules/card-set.ts";
import { receiverOf } from "../../machines/hearts/rules/deal.ts";
import { DEFAULT_RULES } from "../../machines/hearts/rules/options.ts";
import { legalPlays } from "../../machines/hearts/rules/play.ts";
import { requestFor } from "../../src/bots/request.ts";
import { type HeartsRequest, knowledgeOf } from "../../src/games/hearts/bots/knowledge.ts";
import { learnedPolicy } from "../../src/games/hearts/bots/policy/learned.ts";
import { Belief } from "../../src/games/hearts/bots/search/belief.ts";
import { Dealer } from "../../src/games/hearts/bots/search/dealer.ts";
import { Table } from "../../src/games/hearts/bots/table.ts";
import { toBytes, train } from "../../src/games/hearts/bots/training/training.ts";
import { winChance } from "../../src/games/hearts/bots/worth.ts";
import { HOLD, Match, MIXED } from "../support/hearts.ts";

const generator = () => randomFrom([0x1234_5678, 1, 0x0fed_cba9, 0x7531_8642]);
const knowledgeIn = (match) => knowledgeOf(requestFor(game, match.snapshot) as HeartsRequest);

test.each([3, 4, 5, 6])("the search's table scores as the machine does, for %i", (seats) => {
  for (let seed = 1; seed <= 10; seed++) {
    const match = new Match(seats, { jackOfDiamonds: true }, seed).playAtRandom(seed);
    const { tricks, remainder, scores } = match.view("all");
    const table = new Table(match.state.context.rules, seats);
    table.begin(tricks[0]!.leader);
    for (const card of tricks.flatMap(({ cards }) => cards)) table.play(cardNamed(card));
    expect(table.finish(remainder!.map(cardNamed), [])).toEqual(scores[0]);
  }
});

test.each([3, 4, 5, 6])("every deal sampled for %i fits all that the seat has seen", (seats) => {
  const match = new Match(seats, {}, seats);
  match.playAtRandom(seats, () => {
    const knowledge = knowledgeIn(match);
    if (knowledge.passing) return;
    const { seat, direction, passed, history } = knowledge;
    const dealer = new Dealer(knowledge, generator());
    dealer.deal();
    const { hands, remainder } = dealer.world;
    expect(hands.map(sizeOf)).toEqual(match.view(seat).handSizes);
    expect(cardsIn(hands[seat]!).map(nameOf)).toEqual(match.view(seat).hand);
    for (const { table, card } of history.toReversed()) {
      addCard(hands[table.turn]!, card);
      expect(holds(legalPlays(hands[table.turn]!, table), card)).toBe(true);
    }
    expect(new Set([...hands.flatMap(cardsIn), ...remainder]).size).toBe(52);
    expect(passed.every((card) => holds(hands[receiverOf(seat, direction, seats)]!, card))).toBe(
      true,
    );
  });
});

test("a seat that played low under the ace of spades is not thought to hold the queen", () => {
  const knowledge = knowledgeIn(new Match(MIXED, HOLD).playAll("2C JC QC KC AS 2S"));
  const random = generator();
  const dealer = new Dealer(knowledge, random);
  const belief = new Belief(knowledge, learnedPolicy(), random);
  const weights = [0, 0, 0, 0];
  for (let count = 0; count < 600; count++) {
    dealer.deal();
    const holder = dealer.world.hands.findIndex((hand) => holds(hand, cardNamed("QS")));
    weights[holder] += belief.likelihood(dealer.world);
  }
  expect(weights[0]).toBeLessThan(weights[2]! / 2);
});

test("a lead is worth more the nearer the match is to its end", () => {
  const chance = (totals) => winChance(totals, 0, DEFAULT_RULES);
  expect(chance([0, 0, 0, 0])).toBe(0.25);
  expect(chance([70, 90, 90, 90])).toBeGreaterThan(chance([0, 20, 20, 20]));
  expect([chance([5, 5, 100]), chance([6, 5, 100])]).toEqual([0.5, 0]);
});

test("training repeats from its seed", () => {
  const [first, second] = [1, 2].map(() => Buffer.from(toBytes([...train(500)].at(-1)!.weights)));
  expect(first!.some((weight) => weight !== 0)).toBe(true);
  expect(first!.equals(second!)).toBe(true);
});
