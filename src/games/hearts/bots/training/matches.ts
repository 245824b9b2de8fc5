import { STANDARD_PACK } from "../../../../../machines/cards/card.ts";
import { pickOne, type Random } from "../../../../../machines/cards/random.ts";
import {
  handSize,
  openingLeader,
  passDirection,
} from "../../../../../machines/hearts/rules/deal.ts";
import { DEFAULT_RULES } from "../../../../../machines/hearts/rules/options.ts";
import { endsMatch, matchWinners, NOBODY } from "../../../../../machines/hearts/rules/score.ts";
import type { Learner } from "../../../../bots/learner.ts";
import { dealInto } from "../chance.ts";
import type { Policy } from "../policy/policy.ts";
import { World } from "../search/world.ts";
import { Table } from "../table.ts";
import { winChance } from "../worth.ts";

const NUDGE = 1e-4;

/** The totals after each hand of a match that the policy plays in every seat. */
function playMatch(table: Table, policy: Policy, random: Random): number[][] {
  const { seats, rules } = table;
  const standings: number[][] = [];
  let totals = table.points.map(() => 0);
  while (!endsMatch(totals, rules)) {
    const [world, pack] = [new World(seats), [...STANDARD_PACK]];
    dealInto(world.hands, pack, handSize(seats), random);
    world.remainder = pack.slice(seats * handSize(seats));
    table.begin(0);
    const direction = passDirection(rules, seats, standings.length + 1);
    const passes = world.hands.map((hand) => policy.choosePass(table, hand, direction));
    if (direction !== "hold") passes.forEach((cards, seat) => world.pass(seat, cards, direction));
    table.begin(openingLeader(world.hands));
    const scores = world.playOut(table, policy, NOBODY, 0);
    standings.push((totals = totals.map((total, seat) => total + scores[seat]!)));
  }
  return standings;
}

/** Plays a match, and moves the weights of `winChance` towards having foretold its winner. */
export function learnFromMatch(policy: Policy, learner: Learner, random: Random): void {
  const rules = {
    ...DEFAULT_RULES,
    target: pickOne([50, 100, 100, 150], random),
    moon: pickOne(["subtract", "add"] as const, random),
    jackOfDiamonds: pickOne([false, false, true], random),
  };
  const standings = playMatch(
    new Table(rules, pickOne([3, 4, 4, 4, 5, 6], random)),
    policy,
    random,
  );
  const winner = pickOne(matchWinners(standings.pop()!, rules), random);
  const fitOf = (weights: readonly number[]): number =>
    standings.reduce((sum, totals) => sum + Math.log(winChance(totals, winner, rules, weights)), 0);
  const weights = [...learner.weights];
  const fit = fitOf(weights);
  for (const [index, weight] of weights.entries())
    learner.push(index, (fitOf(weights.with(index, weight + NUDGE)) - fit) / NUDGE);
}
