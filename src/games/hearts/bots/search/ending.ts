import type { Card } from "../../../../../machines/cards/card.ts";
import type { Random } from "../../../../../machines/cards/random.ts";
import { addCard } from "../../../../../machines/hearts/rules/card-set.ts";
import type { Knowledge } from "../knowledge.ts";
import { OptionSurvey } from "../policy/survey.ts";
import { bestBy } from "../tactics.ts";
import { worthOf } from "../worth.ts";
import { Dealer } from "./dealer.ts";
import type { World } from "./world.ts";

const LAST_TRICKS = 3;
const WORLDS = 40;

/** What the seat can be sure of after a play, with all the cards showing and everyone against it. */
function solverFor({ seat, table, totals }: Knowledge, world: World): (card: Card) => number {
  const worth = worthOf(seat, totals, table.rules);
  const tables = [table];
  const surveys: OptionSurvey[] = [];
  const scores: number[] = [];

  function after(card: Card, depth: number, floor: number, ceiling: number): number {
    const now = (tables[depth + 1] ??= table.clone()).copy(tables[depth]!);
    const hand = world.hands[now.turn]!;
    world.play(now, card);
    const result = now.settled()
      ? worth(now.finish(world.remainder, scores))
      : bestReply(depth + 1, floor, ceiling);
    addCard(hand, card);
    return result;
  }

  function bestReply(depth: number, floor: number, ceiling: number): number {
    const now = tables[depth]!;
    const survey = (surveys[depth] ??= new OptionSurvey());
    const count = survey.listPlays(now, world.hands[now.turn]!);
    for (let index = 0; index < count; index++) {
      const result = after(survey.options[index]!, depth, floor, ceiling);
      if (now.turn === seat) floor = Math.max(floor, result);
      else ceiling = Math.min(ceiling, result);
      if (floor >= ceiling) break;
    }
    return now.turn === seat ? floor : ceiling;
  }

  return (card) => after(card, 0, -Infinity, Infinity);
}

/** The card given, unless in the last tricks another is better in some deals and worse in none. */
export function unlessOutdone(choice: Card, knowledge: Knowledge, random: Random): Card {
  const { passing, table, hand } = knowledge;
  if (passing || table.tricksLeft > LAST_TRICKS || table.settled()) return choice;
  const survey = new OptionSurvey();
  if (survey.listPlays(table, hand) === 1) return choice;

  const dealer = new Dealer(knowledge, random);
  const solve = solverFor(knowledge, dealer.world);
  let rivals = [...survey.options.subarray(0, survey.count)]
    .toSpliced(survey.optionFor(choice), 1)
    .map((card) => ({ card, gain: 0 }));
  for (let count = 0; count < WORLDS && rivals.length > 0; count++) {
    dealer.deal();
    const chosen = solve(choice);
    rivals = rivals.flatMap(({ card, gain }) => {
      const gainHere = solve(card) - chosen;
      return gainHere < 0 ? [] : { card, gain: gain + gainHere };
    });
  }
  return bestBy([{ card: choice, gain: 0 }, ...rivals], ({ gain }) => gain).card;
}
