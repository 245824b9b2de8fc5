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
import { learnedPolicy, learnedReading } from "../../src/games/hearts/bots/policy/learned.ts";
import { Dealer } from "../../src/games/hearts/bots/search/dealer.ts";
import { Table } from "../../src/games/hearts/bots/table.ts";
import {
  trainPolicy,
  trainReading,
  trainWinChance,
} from "../../src/games/hearts/bots/training/train.ts";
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
    const dealer = new Dealer(knowledge, generator(), learnedReading(knowledge));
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

/** For each seat, the share of the expert's deals in which it holds a card. */
function whoHolds(card, match) {
  const knowledge = knowledgeIn(match);
  const dealer = new Dealer(knowledge, generator(), learnedReading(knowledge));
  const shares = [0, 0, 0, 0];
  for (let count = 0; count < 1000; count++) {
    dealer.deal();
    shares[dealer.world.hands.findIndex((hand) => holds(hand, cardNamed(card)))] += 0.001;
  }
  return shares;
}

test("a seat that played low under the ace of spades is not thought to hold the queen", () => {
  const shares = whoHolds("QS", new Match(MIXED, HOLD).playAll("2C JC QC KC AS 2S"));
  expect(shares[0]).toBeLessThan(shares[2]! / 2);
});

test("a seat that ducked low is not thought to hold a higher card that would have ducked", () => {
  const shares = whoHolds("QD", new Match(MIXED, HOLD).playAll("2C JC QC KC KD 2D"));
  expect(shares[0]).toBeLessThan(shares[2]! * 0.7);
});

test("a lead is worth more the nearer the match is to its end", () => {
  const chance = (totals) => winChance(totals, 0, DEFAULT_RULES);
  expect(chance([0, 0, 0, 0])).toBe(0.25);
  expect(chance([70, 90, 90, 90])).toBeGreaterThan(chance([0, 20, 20, 20]));
  expect([chance([5, 5, 100]), chance([6, 5, 100])]).toEqual([0.5, 0]);
});

test("the chances of winning add up to one, and fall with every point taken", () => {
  for (const totals of [
    [0, 26, 0],
    [-26, 40, 41, 99],
    [5, 6, 7, 8, 30, 60],
  ]) {
    const chances = totals.map((_total, seat) => winChance(totals, seat, DEFAULT_RULES));
    expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1);
    expect(winChance(totals.with(1, totals[1]! + 1), 1, DEFAULT_RULES)).toBeLessThan(chances[1]!);
  }
});

test.each([
  ["policy", () => trainPolicy(300)],
  ["policy for crowded tables", () => trainPolicy(300, true)],
  ["reading", () => trainReading(50, learnedPolicy(4))],
  ["chance of winning", () => trainWinChance(5, learnedPolicy(4))],
])("training the %s repeats from its seed", (_name, train) => {
  const [first, second] = [train(), train()];
  expect(new Set(first).size).toBeGreaterThan(5);
  expect(Buffer.from(first.buffer).equals(Buffer.from(second.buffer))).toBe(true);
});
