import type { Card } from "../../../../../machines/cards/card.ts";
import { moonShooter, NOBODY } from "../../../../../machines/hearts/rules/score.ts";
import type { Knowledge } from "../knowledge.ts";
import type { Table } from "../table.ts";
import { bestBy } from "../tactics.ts";
import { worthOf } from "../worth.ts";
import { type PairedDifference, differenceBetween } from "./difference.ts";

/** Plans are first compared after this many worlds, and again whenever their number grows by this share. */
const FIRST_BATCH = 32;
const GROWTH = 0.25;
/** A rival's moon shows in few worlds, so once a rival alone has some points it looks longer. */
const WARY_BATCH = 192;
const WARY_POINTS = 8;
const MOST_WORLDS = 1500;
/** A plan drops out once it is this many standard errors short of beating the leader by a trifle. */
const CLEAR_GAP = 2.5;
const TRIFLE = 0.07;
/** A swing in points that may be rare enough to have been missed so far. */
const UNSEEN_SWING = 12;
/** How far the policy's opinion counts against the variance of a measured difference. */
const PRIOR_WEIGHT = 0.5;
/** Past this variance the opinion gains no more weight, and below this log it is no worse. */
const MOST_DOUBT = 0.5;
const LEAST_PRIOR = -8;

/** A way to go on: what to do now, and whether to play for the moon afterwards. */
export interface CardPlan {
  /** The move that starts it comes first. */
  readonly cards: readonly Card[];
  readonly bold: boolean;
  /** The log of the chance that the policy gives it. */
  readonly prior: number;
}

/** A decision, as the race needs it. Work is counted in cards played. */
export interface Course {
  readonly plans: readonly CardPlan[];
  readonly budget: number;
  readonly playOutWork: number;
  /** The table where the latest playout ended. */
  readonly table: Table;
  /** Moves on to another world. */
  draw(): void;
  /** The hand's scores if a plan is followed in the latest world. */
  playOut(plan: CardPlan): readonly number[];
}

/** A plan with its results in the worlds that it stayed for. */
export interface Runner {
  readonly plan: CardPlan;
  readonly worths: number[];
  /** In how many of those worlds the seat, or a rival, shot the moon. */
  ownMoons: number;
  rivalMoons: number;
}

function firstBatch({ table: { soleScorer, points }, seat }: Knowledge): number {
  const isWary = soleScorer >= 0 && soleScorer !== seat && points[soleScorer]! >= WARY_POINTS;
  return isWary ? WARY_BATCH : FIRST_BATCH;
}

/** Plays every plan out in the same worlds, and spends the work on those that stay close. */
export class Race {
  readonly runners: readonly Runner[];
  readonly winner: Runner;
  private readonly course: Course;
  private readonly knowledge: Knowledge;
  private readonly worth: (scores: readonly number[]) => number;

  constructor(course: Course, knowledge: Knowledge) {
    this.course = course;
    this.knowledge = knowledge;
    this.worth = worthOf(knowledge.seat, knowledge.totals, knowledge.table.rules);
    this.runners = course.plans
      .toSorted((a, b) => b.prior - a.prior)
      .map((plan) => ({ plan, worths: [], ownMoons: 0, rivalMoons: 0 }));
    let field = this.runners;
    let leader = field[0]!;
    let work = 0;
    const undecided = (): boolean =>
      field.some(({ plan }) => plan.cards[0] !== leader.plan.cards[0]);
    while (undecided() && work < course.budget && leader.worths.length < MOST_WORLDS) {
      const worlds = Math.ceil(leader.worths.length * GROWTH) || firstBatch(knowledge);
      this.run(field, worlds);
      work += worlds * field.length * course.playOutWork;
      const former = leader;
      leader = bestBy(field, (runner) => this.standing(runner, former).mean);
      field = field.filter((runner) => {
        const { mean, noise } = this.standing(runner, leader);
        return runner === leader || mean + CLEAR_GAP * noise > TRIFLE;
      });
    }
    this.winner = leader;
  }

  /** How much better one runner has done, leaning on the policy's opinion as far as that is in doubt. */
  private standing(runner: Runner, other: Runner): PairedDifference {
    const { mean, noise } = differenceBetween(runner.worths, other.worths);
    const doubt = noise ** 2 + (UNSEEN_SWING / runner.worths.length) ** 2;
    const opinion =
      Math.max(LEAST_PRIOR, runner.plan.prior) - Math.max(LEAST_PRIOR, other.plan.prior);
    return {
      mean: mean + PRIOR_WEIGHT * Math.min(doubt, MOST_DOUBT) * opinion,
      noise: Math.sqrt(doubt),
    };
  }

  private run(runners: readonly Runner[], worlds: number): void {
    const { course } = this;
    const { seat } = this.knowledge;
    for (let count = 0; count < worlds; count++) {
      course.draw();
      for (const runner of runners) {
        const scores = course.playOut(runner.plan);
        const shooter = moonShooter(course.table.points);
        runner.worths.push(this.worth(scores));
        if (shooter === seat) runner.ownMoons++;
        else if (shooter !== NOBODY) runner.rivalMoons++;
      }
    }
  }
}
