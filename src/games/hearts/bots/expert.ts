import type { Card } from "../../../../machines/cards/card.ts";
import type { Random } from "../../../../machines/cards/random.ts";
import { NOT_LED } from "../../../../machines/hearts/rules/play.ts";
import type { Knowledge } from "./knowledge.ts";
import { learnedPolicy } from "./policy/learned.ts";
import { PassCourse } from "./search/pass-course.ts";
import { PlayCourse } from "./search/play-course.ts";
import { type Course, Race } from "./search/race.ts";

export const courseFor = (knowledge: Knowledge, random: Random): Course =>
  new (knowledge.passing ? PassCourse : PlayCourse)(
    knowledge,
    learnedPolicy(knowledge.table.seats),
    random,
  );

/** The card that plans use for this one: the lowest of the plays that are equal to it. */
export function standIn(card: Card, { passing, table, hand }: Knowledge): Card {
  if (passing) return card;
  const policy = learnedPolicy(table.seats);
  policy.listPlays(table, hand);
  return policy.options[policy.optionFor(card)]!;
}

/** Of equal cards it leads the lowest and otherwise plays the highest, as people do. */
export function usualEqual(card: Card, knowledge: Knowledge): Card {
  if (knowledge.table.ledSuit === NOT_LED) return card;
  return knowledge.legal.findLast((other) => standIn(other, knowledge) === card)!;
}

export const moveFor = ({ winner }: Race, knowledge: Knowledge): Card =>
  usualEqual(winner.plan.cards[0]!, knowledge);

export const expertMove = (knowledge: Knowledge, random: Random): Card =>
  moveFor(new Race(courseFor(knowledge, random), knowledge), knowledge);
