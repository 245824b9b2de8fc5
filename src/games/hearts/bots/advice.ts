import { max, mean } from "d3-array";
import { type Card, cardNamed, isCardName, nameOf } from "../../../../machines/cards/card.ts";
import type { Random } from "../../../../machines/cards/random.ts";
import { PASS_SIZE } from "../../../../machines/hearts/rules/deal.ts";
import type { Move } from "../../../../machines/match/game.ts";
import { type Advice, type Appraisal, byMeasure } from "../../../bots/bot.ts";
import { courseFor, moveFor, standIn } from "./expert.ts";
import { afterPassing, type HeartsRequest, type Knowledge, knowledgeOf } from "./knowledge.ts";
import { passReasons } from "./reasons/pass.ts";
import { playReasons } from "./reasons/play.ts";
import type { Aim } from "./reasons/reason.ts";
import { explainPass, explainPlay } from "./reasons/wording.ts";
import { differenceBetween } from "./search/difference.ts";
import { type Course, type CardPlan, Race } from "./search/race.ts";
import { bestBy } from "./tactics.ts";
import { winChance, worthOf } from "./worth.ts";

/** The share of playouts that makes a moon the aim, and the fall in a rival's that makes stopping it so. */
const LIKELY_MOON = 0.3;
const MOON_STOPPED = 0.15;
/** The worlds that it takes to tell two choices apart, and to value one. */
const WORLDS_TO_COMPARE = 600;
const WORLDS_TO_VALUE = 200;

function aimOf({ winner, runners }: Race): Aim {
  if (winner.ownMoons / winner.worths.length >= LIKELY_MOON) return "shoot";
  const worst = max(runners, ({ rivalMoons, worths }) => rivalMoons / worths.length) ?? 0;
  return worst - winner.rivalMoons / winner.worths.length >= MOON_STOPPED ? "stop" : "dodge";
}

/** The expert's card, or all that is left of its pass, chosen a card at a time as it would play them. */
function choose(knowledge: Knowledge, random: Random): { cards: Card[]; aim: Aim } {
  const race = new Race(courseFor(knowledge, random.clone()), knowledge);
  const card = moveFor(race, knowledge);
  if (!knowledge.passing || knowledge.passed.length + 1 === PASS_SIZE)
    return { cards: [card], aim: aimOf(race) };
  const { cards, aim } = choose(afterPassing(knowledge, card), random);
  return { cards: [card, ...cards], aim };
}

export function advise(request: HeartsRequest, random: Random): Advice {
  const knowledge = knowledgeOf(request);
  const { cards, aim } = choose(knowledge, random);
  const moves = cards.map(nameOf);
  if (knowledge.passing) {
    const reasons = passReasons(knowledge, cards, aim);
    return { moves, reasons, explanation: explainPass(reasons) };
  }
  const reasons = playReasons(request, cards[0]!, aim).slice(0, aim === "shoot" ? 2 : 1);
  return { moves, reasons, explanation: explainPlay(reasons) };
}

/** The ways to go on after a choice: with a bid for the moon, where that is open, and without. */
function plansFor(cards: readonly Card[], course: Course, knowledge: Knowledge): CardPlan[] {
  if (knowledge.passing) return [false, true].map((bold) => ({ cards, bold, prior: 0 }));
  return course.plans.filter((plan) => plan.cards[0] === cards[0]);
}

/** Plays both choices out in the same worlds. */
export function appraise(
  request: HeartsRequest,
  moves: readonly Move[],
  random: Random,
): Appraisal | null {
  const knowledge = knowledgeOf(request);
  const { seat, totals, table, legal } = knowledge;
  const advice = advise(request, random);
  const isKnown = (move: Move): boolean => isCardName(move) && legal.includes(cardNamed(move));
  if (moves.length !== advice.moves.length || !moves.every(isKnown)) return null;

  const [advised, played] = [advice.moves, moves].map((choice) =>
    choice.filter(isCardName).map((name) => standIn(cardNamed(name), knowledge)),
  );
  const choices = played!.every((card) => advised!.includes(card))
    ? [advised!]
    : [advised!, played!];
  // The expert chose with a copy of this generator, so one step sets these worlds apart.
  random.next();
  const course = courseFor(knowledge, random);
  const trials = choices.map((cards) =>
    plansFor(cards, course, knowledge).map((plan) => ({ plan, rows: [] as (readonly number[])[] })),
  );
  for (let left = choices.length > 1 ? WORLDS_TO_COMPARE : WORLDS_TO_VALUE; left > 0; left--) {
    course.draw();
    for (const { plan, rows } of trials.flat()) rows.push(course.playOut(plan));
  }

  const worth = worthOf(seat, totals, table.rules);
  const chanceAfter = (scores: readonly number[]): number =>
    winChance(
      totals.map((total, other) => total + scores[other]!),
      seat,
      table.rules,
    );
  const [ofAdvised, ofPlayed = ofAdvised] = trials.map((ways) => {
    const { rows } = bestBy(ways, (way) => mean(way.rows, worth)!);
    return { points: rows.map((scores) => -scores[seat]!), chance: rows.map(chanceAfter) };
  });
  return {
    advice,
    advised: byMeasure((measure) => mean(ofAdvised![measure])!),
    played: byMeasure((measure) => mean(ofPlayed![measure])!),
    noise: byMeasure((measure) => differenceBetween(ofAdvised![measure], ofPlayed![measure]).noise),
  };
}
