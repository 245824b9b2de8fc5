import { type Card, STANDARD_PACK } from "../../../../../machines/cards/card.ts";
import type { Random } from "../../../../../machines/cards/random.ts";
import { type Cards, holds } from "../../../../../machines/hearts/rules/card-set.ts";
import { handSize, openingLeader, PASS_SIZE } from "../../../../../machines/hearts/rules/deal.ts";
import { logistic } from "../../../../bots/learner.ts";
import { dealInto } from "../chance.ts";
import { dealtHand, type Knowledge } from "../knowledge.ts";
import type { Policy } from "../policy/policy.ts";
import { copyCards, type Table } from "../table.ts";
import type { Course, CardPlan } from "./race.ts";
import { BOLDNESS, FAINT_HOPE, World } from "./world.ts";

/** By the number of cards already chosen: the work allowed, and the passes that contend. */
const BUDGETS = [150_000, 50_000, 30_000];
const CONTENDERS = [14, 7, 4];
const BOLD_CONTENDERS = 2;

function subsets(cards: readonly Card[], size: number): Card[][] {
  if (size === 0) return [[]];
  return cards.flatMap((card, at) =>
    subsets(cards.slice(at + 1), size - 1).map((rest) => [card, ...rest]),
  );
}

/** The choice of the cards that are still to be passed. */
export class PassCourse implements Course {
  readonly plans: readonly CardPlan[];
  readonly budget: number;
  readonly playOutWork = STANDARD_PACK.length;
  readonly table: Table;
  private readonly knowledge: Knowledge;
  private readonly policy: Policy;
  private readonly random: Random;
  private readonly dealt: Cards;
  private readonly unseen: Card[];
  /** The latest deal, with every pass made but this seat's. */
  private readonly deal: World;
  private readonly world: World;

  constructor(knowledge: Knowledge, policy: Policy, random: Random) {
    const { table, passed } = knowledge;
    this.knowledge = knowledge;
    this.policy = policy;
    this.random = random;
    this.budget = BUDGETS[passed.length]!;
    this.table = table.clone();
    this.dealt = dealtHand(knowledge);
    this.unseen = STANDARD_PACK.filter((card) => !holds(this.dealt, card));
    this.deal = new World(table.seats);
    this.world = new World(table.seats);
    this.plans = this.listPlans();
  }

  draw(): void {
    const { deal, unseen } = this;
    const { seat, table, direction } = this.knowledge;
    const others = deal.hands.filter((_hand, other) => other !== seat);
    dealInto(others, unseen, handSize(table.seats), this.random);
    copyCards(deal.hands[seat]!, this.dealt);
    deal.remainder = unseen.slice(others.length * handSize(table.seats));
    deal.forgetPasses();
    const passes = deal.hands.map((hand, other) =>
      other === seat ? [] : this.policy.choosePass(table, hand, direction),
    );
    for (const [other, cards] of passes.entries()) deal.pass(other, cards, direction);
  }

  playOut({ cards, bold }: CardPlan): readonly number[] {
    const { world, table } = this;
    const { seat, passed, direction } = this.knowledge;
    world.copy(this.deal);
    world.pass(seat, [...passed, ...cards], direction);
    table.begin(openingLeader(world.hands));
    return world.playOut(table, this.policy, seat, bold ? BOLDNESS : 0);
  }

  /** The policy's favourite passes. */
  private listPlans(): CardPlan[] {
    const { policy } = this;
    const { table, direction, passed } = this.knowledge;
    policy.describePass(table, this.dealt, direction);
    const ambition = logistic(policy.ambition());
    const dodging = this.rankPasses(false, 1 - ambition);
    return [
      ...dodging.slice(0, CONTENDERS[passed.length]),
      ...(ambition < FAINT_HOPE ? [] : this.rankPasses(true, ambition).slice(0, BOLD_CONTENDERS)),
    ];
  }

  /** Every way to finish the pass, the best first, each with its surest card first. */
  private rankPasses(bold: boolean, styleChance: number): CardPlan[] {
    const { policy } = this;
    const { passed, legal } = this.knowledge;
    policy.score(bold);
    const scoreOf = (card: Card): number => policy.scores[policy.optionFor(card)]!;
    const ranked = legal.toSorted((a, b) => scoreOf(b) - scoreOf(a));
    const sumOf = (cards: readonly Card[]): number =>
      cards.reduce((sum, card) => sum + scoreOf(card), 0);
    const passes = subsets(ranked, PASS_SIZE - passed.length);
    const base = Math.log(styleChance) / 2 - sumOf(passes[0]!);
    return passes
      .map((cards) => ({ cards, bold, prior: base + sumOf(cards) }))
      .toSorted((a, b) => b.prior - a.prior);
  }
}
