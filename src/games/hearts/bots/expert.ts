import { type Card, nameOf } from "../../../../machines/cards/card.ts";
import type { Random } from "../../../../machines/cards/random.ts";
import { NOT_LED } from "../../../../machines/hearts/rules/play.ts";
import type { Advice, Appraisal } from "../../../bots/bot.ts";
import type { Knowledge } from "./knowledge.ts";
import { learnedPolicy } from "./policy/learned.ts";
import { reasonFor } from "./reasons.ts";
import { PassCourse } from "./search/pass-course.ts";
import { PlayCourse } from "./search/play-course.ts";
import { Race, type Runner } from "./search/race.ts";
import { bestBy } from "./tactics.ts";

function race(knowledge: Knowledge, random: Random, thorough: boolean): Race {
  const Course = knowledge.passing ? PassCourse : PlayCourse;
  return new Race(new Course(knowledge, learnedPolicy(), random), knowledge, thorough);
}

/** The card that plans use for this one: the lowest of the plays that are equal to it. */
function standIn(card: Card, { passing, table, hand }: Knowledge): Card {
  if (passing) return card;
  const policy = learnedPolicy();
  policy.listPlays(table, hand);
  return policy.options[policy.optionFor(card)]!;
}

/** Of equal cards it leads the lowest and otherwise plays the highest, as people do. */
function moveFor({ plan }: Runner, knowledge: Knowledge): Card {
  const card = plan.cards[0]!;
  if (knowledge.table.ledSuit === NOT_LED) return card;
  return knowledge.legal.findLast((other) => standIn(other, knowledge) === card)!;
}

export const expertMove = (knowledge: Knowledge, random: Random): Card =>
  moveFor(race(knowledge, random, false).winner, knowledge);

/**
 * The chosen move's value is the score that it expects for the hand, negated. Another move's is that
 * less what the move gives away: against the other seats, and near the target, in the match.
 */
export function expertAdvice(knowledge: Knowledge, random: Random): Advice {
  const result = race(knowledge, random, true);
  const { winner, runners, totalWeight } = result;
  const move = moveFor(winner, knowledge);
  const appraise = (card: Card): Appraisal => {
    const planned = standIn(card, knowledge);
    const fitting = winner.plan.cards.includes(planned)
      ? [winner]
      : runners.filter(({ plan }) => plan.cards.includes(planned));
    const gaps = fitting.map((runner) => result.gap(runner, winner));
    const { mean, noise } = bestBy(gaps, (gap) => gap.mean);
    return { move: nameOf(card), value: mean - winner.score / totalWeight, noise };
  };
  return {
    move: nameOf(move),
    reason: reasonFor(move, knowledge, result),
    appraisals: knowledge.legal.map(appraise),
  };
}
