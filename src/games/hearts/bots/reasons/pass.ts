import { groups } from "d3-array";
import {
  type Card,
  cardNamed,
  nameOf,
  rankOf,
  RANKS,
  suitOf,
} from "../../../../../machines/cards/card.ts";
import { cardsIn, QUEEN_OF_SPADES } from "../../../../../machines/hearts/rules/card-set.ts";
import type { Knowledge } from "../knowledge.ts";
import { countBelow, isHighSpade } from "../tactics.ts";
import type { Aim, PassReason } from "./reason.ts";

const TWO_OF_CLUBS = cardNamed("2C");
const QUEEN = RANKS.indexOf("Q");

/** Why these cards of one suit go. All three lists run from the highest card down. */
function suitReason(going: Card[], held: Card[], kept: Card[], aim: Aim): PassReason {
  const cards = going.map(nameOf);
  const areAll = (others: readonly Card[]): boolean => going.every((card) => others.includes(card));
  const lower = kept.filter((card) => card < going.at(-1)!);
  if (kept.length === 0) return { kind: "emptiesSuit", cards };
  if (aim === "shoot") {
    if (areAll(held.slice(-going.length))) return { kind: "lowest", cards };
  } else {
    if (areAll(held.slice(0, going.length))) return { kind: "highest", cards };
    if (areAll([TWO_OF_CLUBS])) return { kind: "openingLead", cards };
    if (lower.length > 0 && kept.length > 1)
      return { kind: "aboveKept", cards, kept: lower.slice(0, 1).map(nameOf) };
  }
  return { kind: "leavesShorter", cards, kept: kept.map(nameOf) };
}

/** A pass as one plan, from the hand as it stands. Each passed card is in just one of the reasons. */
export function passReasons({ hand }: Knowledge, pass: readonly Card[], aim: Aim): PassReason[] {
  const held = cardsIn(hand).toReversed();
  const going = held.filter((card) => pass.includes(card));
  const kept = held.filter((card) => !pass.includes(card));
  const reasons: PassReason[] = [];

  if (aim === "shoot") {
    const winners = kept.filter((card) => rankOf(card) >= QUEEN);
    reasons.push({ kind: "keepsForMoon", cards: [], kept: winners.map(nameOf) });
  } else if (!kept.includes(QUEEN_OF_SPADES)) {
    if (going.includes(QUEEN_OF_SPADES))
      reasons.push({ kind: "queen", cards: ["QS"], guards: countBelow(hand, QUEEN_OF_SPADES) });
    if (going.some(isHighSpade))
      reasons.push({ kind: "highSpades", cards: going.filter(isHighSpade).map(nameOf) });
  }

  const rest = going.filter((card) => !reasons.some(({ cards }) => cards.includes(nameOf(card))));
  for (const [suit, cards] of groups(rest, suitOf)) {
    const isOfSuit = (card: Card): boolean => suitOf(card) === suit;
    reasons.push(suitReason(cards, held.filter(isOfSuit), kept.filter(isOfSuit), aim));
  }
  return reasons;
}
