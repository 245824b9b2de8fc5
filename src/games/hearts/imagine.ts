import { type Card, cardNamed, nameOf, STANDARD_PACK } from "../../../machines/cards/card.ts";
import { type Random, shuffled } from "../../../machines/cards/random.ts";
import { cardsIn } from "../../../machines/hearts/rules/card-set.ts";
import { giverTo, handSize, PASS_SIZE, receiverOf } from "../../../machines/hearts/rules/deal.ts";
import type { HeartsRules } from "../../../machines/hearts/rules/options.ts";
import type { HeartsView } from "../../../machines/hearts/view.ts";
import type { Imagine, ImaginedDeal } from "../../bots/imagine.ts";
import { type HeartsRequest, type Knowledge, knowledgeOf } from "./bots/knowledge.ts";
import { Dealer } from "./bots/search/dealer.ts";

const without = (cards: readonly Card[], gone: readonly Card[]): Card[] =>
  cards.filter((card) => !gone.includes(card));

/** Nothing is known yet of the other hands, so their passes are left to chance. */
function whilePassing({ seat, view }: HeartsRequest, random: Random): ImaginedDeal {
  const own = [...view.hand, ...view.passed].map(cardNamed);
  const others = shuffled(without(STANDARD_PACK, own), random);
  const pack = others.toSpliced(seat * handSize(view.totals.length), 0, ...own);
  return { pack, moves: view.moves };
}

function dealerFor(knowledge: Knowledge, random: Random): Dealer {
  try {
    return new Dealer(knowledge, random);
  } catch {
    // An edited chart has allowed plays that fit no deal under the usual rules.
    return new Dealer({ ...knowledge, history: [] }, random);
  }
}

/** Deals out the unseen cards, and then takes back the plays and the pass. */
export const imagine: Imagine<HeartsView, HeartsRules> = (request, random) => {
  const { seat, view } = request;
  if (view.phase === "passing") return whilePassing(request, random);
  const knowledge = knowledgeOf(request);
  const { direction, history, passed, received } = knowledge;
  // Being asked for the opening lead shows that every lower club lies in the remainder.
  const lowerClubs = STANDARD_PACK.filter((card) => card < knowledge.legal[0]!);
  const seenRemainder = history.length === 0 ? lowerClubs : knowledge.seenRemainder;
  const dealer = dealerFor({ ...knowledge, seenRemainder }, random);
  dealer.deal();
  const hands = dealer.world.hands.map(cardsIn);
  for (const { table, card } of history) hands[table.turn]!.push(card);

  const passes = hands.map((_hand, giver) => {
    const receiver = receiverOf(giver, direction, hands.length);
    if (direction === "hold" || giver === seat) return passed;
    return receiver === seat ? received : shuffled(hands[receiver]!, random).slice(0, PASS_SIZE);
  });
  const dealt = hands.flatMap((hand, holder) => [
    ...without(hand, passes[giverTo(holder, direction, hands.length)]!),
    ...passes[holder]!,
  ]);
  const unseenPasses = passes.toSpliced(seat, 1).flat().map(nameOf);
  return {
    pack: [...dealt, ...without(STANDARD_PACK, dealt)],
    moves: view.moves.map((move) => move ?? unseenPasses.shift() ?? null),
  };
};
