import { STANDARD_PACK } from "../../../../../machines/cards/card.ts";
import type { Random } from "../../../../../machines/cards/random.ts";
import {
  handSize,
  openingLeader,
  PASS_SIZE,
  passDirection,
} from "../../../../../machines/hearts/rules/deal.ts";
import type { Direction } from "../../../../../machines/hearts/rules/options.ts";
import { JACK_BONUS, moonShooter, NOBODY } from "../../../../../machines/hearts/rules/score.ts";
import type { Seat } from "../../../../../machines/match/game.ts";
import { logistic } from "../../../../bots/learner.ts";
import { dealInto, drawIndex, fraction, indexBelow } from "../chance.ts";
import { Policy } from "../policy/policy.ts";
import { World } from "../search/world.ts";
import type { Table } from "../table.ts";
import { margin } from "../worth.ts";
import { Choice, type Trainer } from "./trainer.ts";

/** How much of a choice's result comes from what followed, and not from the next outlook. */
const TRACE = 0.8;
/** The least chance, in the drill, that a seat which could shoot sets out to. */
const DRILL_FLOOR = 0.01;
/** Brings the drill's errors of probability to the size of the errors in points. */
const DRILL_SCALE = 20;

/** The policy plays every seat of a hand, and then learns from each choice that it made. */
export class SelfPlay {
  /** In the drill a seat that sets out for the moon keeps on, and ambition learns its chances. */
  drill = true;
  /** Extra points for a moon, which only the shooting style sees, so that it stays a shooter. */
  moonBonus = 0;
  private readonly trainer: Trainer;
  private readonly random: Random;
  private readonly policy: Policy;
  private readonly pack = [...STANDARD_PACK];
  private readonly choices = Array.from({ length: 64 }, () => new Choice());
  private choiceCount = 0;
  /** A bit for each seat that has set out for the moon. */
  private committed = 0;

  constructor(trainer: Trainer, random: Random) {
    this.trainer = trainer;
    this.random = random;
    this.policy = new Policy(trainer.learner.weights);
  }

  playHand(table: Table): void {
    const { policy, random } = this;
    const { seats } = table;
    const world = new World(seats);
    const { hands } = world;
    dealInto(hands, this.pack, handSize(seats), random);
    this.choiceCount = this.committed = 0;
    table.begin(0);
    const direction = passDirection(table.rules, seats, 1 + indexBelow(12, random));
    if (direction !== "hold") this.pass(table, world, direction);
    table.begin(openingLeader(hands));
    while (!table.settled()) {
      const seat = table.turn;
      const hand = hands[seat]!;
      let index = 0;
      if (policy.listPlays(table, hand) > 1) {
        policy.describePlays(table, hand, world.passedQueenTo(seat));
        index = this.choose(table, seat, 1).picks[0]!;
      }
      world.play(table, policy.options[index]!);
    }
    const scores = table.finish(this.pack.slice(seats * handSize(seats)), []);
    this.learn(scores, moonShooter(table.points));
  }

  private pass(table: Table, world: World, direction: Direction): void {
    const passes = world.hands.map((hand, seat) => {
      this.policy.describePass(table, hand, direction);
      const { picks } = this.choose(table, seat, PASS_SIZE);
      return [0, 1, 2].map((pick) => this.policy.options[picks[pick]!]!);
    });
    for (const [seat, cards] of passes.entries()) world.pass(seat, cards, direction);
  }

  private choose(table: Table, seat: Seat, pickCount: number): Choice {
    const { policy, random } = this;
    const choice = this.choices[this.choiceCount++]!;
    choice.seat = seat;
    choice.ambition = table.canShoot(seat) ? logistic(policy.ambition()) : 0;
    choice.shooting = choice.ambition > 0 && this.shoots(seat, choice.ambition);
    choice.features = policy.features(choice.shooting);
    const chances = policy.weigh(choice.shooting, 1);
    choice.note(policy);
    choice.outlook = banked(table, seat) + this.trainer.outlook(choice);
    choice.pickCount = pickCount;
    for (let pick = 0; pick < pickCount; pick++)
      choice.picks[pick] = drawIndex(chances, policy.count, random);
    return choice;
  }

  private shoots(seat: Seat, ambition: number): boolean {
    if (!this.drill) return fraction(this.random) < ambition;
    if (fraction(this.random) < DRILL_FLOOR + ambition / 2) this.committed |= 1 << seat;
    return (this.committed & (1 << seat)) !== 0;
  }

  private learn(scores: readonly number[], shooter: Seat): void {
    const { trainer } = this;
    const results = scores.map((_score, seat) => margin(scores, seat));
    for (let index = this.choiceCount - 1; index >= 0; index--) {
      const choice = this.choices[index]!;
      const { seat, shooting, ambition } = choice;
      const advantage = results[seat]! - choice.outlook;
      const shot = Number(seat === shooter);
      results[seat] = choice.outlook + TRACE * advantage;
      trainer.correctOutlook(choice, advantage);
      const bonus = shooting ? this.moonBonus * (shot - (this.drill ? ambition : ambition / 2)) : 0;
      trainer.reinforce(choice, advantage + bonus);
      if (this.drill) {
        if (shooting) trainer.pushAmbition(choice, DRILL_SCALE * (shot - ambition));
      } else if (ambition > 0) {
        trainer.pushAmbition(choice, advantage * (Number(shooting) - ambition));
      }
    }
  }
}

/** A seat's margin if the hand ended now, with no moon. */
function banked({ points, rules, jackTaker, seats }: Table, seat: Seat): number {
  const jack = rules.jackOfDiamonds && jackTaker !== NOBODY ? JACK_BONUS : 0;
  return margin(points, seat) + jack / seats - (seat === jackTaker ? jack : 0);
}
