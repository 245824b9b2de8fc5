import { STANDARD_PACK } from "../../machines/cards/card.ts";
import { randomFrom } from "../../machines/cards/random.ts";
import { cardAt, removeCard, setOf, sizeOf } from "../../machines/hearts/rules/card-set.ts";
import { handSize, openingLeader } from "../../machines/hearts/rules/deal.ts";
import { DEFAULT_RULES, SEATS } from "../../machines/hearts/rules/options.ts";
import { legalPlays } from "../../machines/hearts/rules/play.ts";
import { dealInto, indexBelow } from "../../src/games/hearts/bots/chance.ts";
import { Table } from "../../src/games/hearts/bots/table.ts";

/**
 * Deals, plays and scores four-handed hands with no pass, every card chosen at random from the legal
 * ones. Returns each seat's total, so that none of the work can be optimised away.
 */
export function playRandomHands(count: number, random = randomFrom([1, 2, 3, 4])): number[] {
  const table = new Table(DEFAULT_RULES, SEATS.usual);
  const pack = [...STANDARD_PACK];
  const hands = table.points.map(() => setOf());
  const totals = table.points.map(() => 0);
  const scores = [...totals];
  const legal = setOf();
  for (let played = 0; played < count; played++) {
    dealInto(hands, pack, handSize(table.seats), random);
    table.begin(openingLeader(hands));
    while (table.tricksLeft > 0) {
      const hand = hands[table.turn]!;
      legalPlays(hand, table, legal);
      const card = cardAt(legal, indexBelow(sizeOf(legal), random));
      removeCard(hand, card);
      table.play(card);
    }
    table.finish([], scores);
    for (let seat = 0; seat < table.seats; seat++) totals[seat]! += scores[seat]!;
  }
  return totals;
}
