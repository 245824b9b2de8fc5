import type { Random } from "../../../../../machines/cards/random.ts";
import { logistic } from "../../../../bots/learner.ts";
import type { Knowledge } from "../knowledge.ts";
import { learnedReading } from "../policy/learned.ts";
import type { Policy } from "../policy/policy.ts";
import type { Table } from "../table.ts";
import { Dealer } from "./dealer.ts";
import type { Course, CardPlan } from "./race.ts";
import { BOLDNESS, FAINT_HOPE, World } from "./world.ts";

const BUDGET = 120_000;
/** The least chance that the shooting style must give a card for a bold plan to start with it. */
const BOLD_CHANCE = 0.1;

/** The choice of a card to play. */
export class PlayCourse implements Course {
  readonly plans: readonly CardPlan[];
  readonly budget = BUDGET;
  readonly playOutWork: number;
  readonly table: Table;
  private readonly knowledge: Knowledge;
  private readonly policy: Policy;
  private readonly dealer: Dealer;
  private readonly world: World;

  constructor(knowledge: Knowledge, policy: Policy, random: Random) {
    const { table } = knowledge;
    this.knowledge = knowledge;
    this.policy = policy;
    this.dealer = new Dealer(knowledge, random, learnedReading(knowledge));
    this.world = new World(table.seats);
    this.table = table.clone();
    this.playOutWork = table.tricksLeft * table.seats;
    this.plans = this.listPlans();
  }

  draw(): void {
    this.dealer.deal();
  }

  playOut({ cards, bold }: CardPlan): readonly number[] {
    const { world, table, knowledge } = this;
    world.copy(this.dealer.world);
    world.play(table.copy(knowledge.table), cards[0]!);
    return world.playOut(table, this.policy, knowledge.seat, bold ? BOLDNESS : 0);
  }

  private listPlans(): CardPlan[] {
    const { policy } = this;
    const { table, hand, seat } = this.knowledge;
    policy.listPlays(table, hand);
    policy.describePlays(table, hand, this.dealer.world.passedQueenTo(seat));
    const options = [...policy.options.subarray(0, policy.count)];
    const ambition = table.canShoot(seat) ? logistic(policy.ambition()) : 0;
    const dodging = [...policy.weigh(false, 1)];
    const shooting = [...policy.weigh(true, 1)];
    return options.flatMap((card, index) => {
      const prior = Math.log((1 - ambition) * dodging[index]! + ambition * shooting[index]!);
      const plan = { cards: [card], bold: false, prior };
      if (ambition < FAINT_HOPE || shooting[index]! < BOLD_CHANCE) return [plan];
      return [plan, { ...plan, bold: true, prior: Math.log(ambition * shooting[index]!) / 2 }];
    });
  }
}
