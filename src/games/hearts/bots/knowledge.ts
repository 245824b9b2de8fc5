import { type Card, cardNamed } from "../../../../machines/cards/card.ts";
import { type Cards, cardsIn, setOf } from "../../../../machines/hearts/rules/card-set.ts";
import type { Direction, HeartsRules } from "../../../../machines/hearts/rules/options.ts";
import { legalPlays } from "../../../../machines/hearts/rules/play.ts";
import type { HeartsView } from "../../../../machines/hearts/view.ts";
import type { Seat } from "../../../../machines/match/game.ts";
import type { BotRequest } from "../../../bots/bot.ts";
import { Table } from "./table.ts";

export type HeartsRequest = BotRequest<HeartsView, HeartsRules>;

export interface PastPlay {
  /** The table just before the card was played. */
  readonly table: Table;
  readonly card: Card;
}

/** A seat's view, in the form that the bots compute with. */
export interface Knowledge {
  readonly seat: Seat;
  readonly passing: boolean;
  readonly direction: Direction;
  readonly hand: Cards;
  readonly legal: readonly Card[];
  readonly passed: readonly Card[];
  readonly received: readonly Card[];
  /** The cards of the remainder, or none if this seat has not seen it. */
  readonly seenRemainder: readonly Card[];
  readonly table: Table;
  readonly history: readonly PastPlay[];
  /** The match score before this hand. */
  readonly totals: readonly number[];
}

export function knowledgeOf({ seat, rules, view }: HeartsRequest): Knowledge {
  const passing = view.phase === "passing";
  const hand = setOf(view.hand.map(cardNamed));
  const table = new Table(rules, view.totals.length);
  const tricks = [...view.tricks, view.trick];
  table.begin(passing ? seat : tricks[0]!.leader);
  const history: PastPlay[] = [];
  for (const card of tricks.flatMap(({ cards }) => cards.map(cardNamed))) {
    history.push({ table: table.clone(), card });
    table.play(card);
  }
  return {
    seat,
    passing,
    direction: view.direction,
    hand,
    legal: cardsIn(passing ? hand : legalPlays(hand, table)),
    passed: view.passed.map(cardNamed),
    received: view.received.map(cardNamed),
    seenRemainder: (view.remainder ?? []).map(cardNamed),
    table,
    history,
    totals: view.totals,
  };
}

/** The hand as it was dealt, while the pass is being chosen. */
export const dealtHand = ({ hand, passed }: Knowledge): Cards =>
  setOf([...cardsIn(hand), ...passed]);

/** The cards that other seats may still hold. */
export function cardsOut({ table, hand, seenRemainder }: Knowledge): Cards {
  const seen = setOf(seenRemainder);
  const out = setOf();
  for (const [suit, live] of table.live.entries()) out[suit] = live & ~hand[suit]! & ~seen[suit]!;
  return out;
}

/** What the seat will know when it is asked for the next card of its pass. */
export function afterPassing(knowledge: Knowledge, card: Card): Knowledge {
  const kept = knowledge.legal.filter((other) => other !== card);
  const passed = [...knowledge.passed, card].toSorted((a, b) => a - b);
  return { ...knowledge, hand: setOf(kept), legal: kept, passed };
}
