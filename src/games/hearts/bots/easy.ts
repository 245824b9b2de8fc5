import type { Card } from "../../../../machines/cards/card.ts";
import { pickOne, type Random } from "../../../../machines/cards/random.ts";
import { NOT_LED } from "../../../../machines/hearts/rules/play.ts";
import type { Knowledge } from "./knowledge.ts";
import { highest, liveLeads, lowest } from "./tactics.ts";

/** Plays as someone who has just learned the game: high cards are bad, and low ones are safe. */
export function easyMove(knowledge: Knowledge, random: Random): Card {
  const { passing, table, hand, legal } = knowledge;
  if (passing) return highest(legal);
  if (table.ledSuit === NOT_LED) return pickOne(liveLeads(knowledge), random);
  return hand[table.ledSuit] ? lowest(legal) : highest(legal);
}
