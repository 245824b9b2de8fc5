import type { Seat } from "../../../../../machines/match/game.ts";
import { Learner } from "../../../../bots/learner.ts";
import { FeatureSet, WEIGHT_COUNT, WEIGHT_UNIT } from "../policy/features.ts";
import type { Policy } from "../policy/policy.ts";
import { AMBITION } from "../policy/styles.ts";
import { MOST_CARDS } from "../policy/survey.ts";
import { CHOOSING } from "../policy/traits.ts";

/** Summed over the suits, these guess how a seat's margin will change. Only training uses them. */
const OUTLOOK = new FeatureSet(CHOOSING, 9, [
  ["suit", "length", "out", "lowGap", "secondGap", "queen"],
  ["suit", "length", "tops", "lowGap", "moon", "heartsLeft"],
]);
/** These add what the situation alone says. */
const PLIGHT = new FeatureSet(CHOOSING, 10, [
  ["queen", "guards", "highSpade", "stage", "seats"],
  ["exits", "losers", "moon", "stage"],
  ["queen", "exits", "losers", "heartsLeft"],
  ["queen", "pot", "later", "rival", "moon", "jack"],
]);

const OUTLOOK_RATE = 0.001 / WEIGHT_UNIT;
const CAUTION = 400;
/** A smaller slope teaches too little to be worth the time. */
const LEAST_SLOPE = 0.03;

/** One choice made in self-play, kept until the hand's result is known. */
export class Choice {
  seat: Seat = 0;
  features: FeatureSet = AMBITION;
  situation = 0;
  count = 0;
  readonly suits = new Int32Array(4);
  readonly cards = new Int32Array(MOST_CARDS);
  readonly chances = new Float64Array(MOST_CARDS);
  /** The indices picked: one for a play, three for a pass. */
  readonly picks = new Int32Array(3);
  pickCount = 0;
  shooting = false;
  /** The chance that it had of shooting; 0 once it cannot. */
  ambition = 0;
  /** The margin that it expected at the time. */
  outlook = 0;

  note(policy: Policy): void {
    this.situation = policy.situation;
    this.count = policy.count;
    for (let suit = 0; suit < 4; suit++) this.suits[suit] = policy.suits[suit]!;
    for (let index = 0; index < policy.count; index++) {
      this.cards[index] = policy.cards[index]!;
      this.chances[index] = policy.scores[index]!;
    }
  }
}

/** Turns the results of choices into slopes for the policy's weights. */
export class Trainer {
  readonly learner: Learner;
  /** The points that a unit of entropy is worth, which keeps other moves in trial. */
  curiosity = 0;
  private readonly outlookWeights = new Float32Array(WEIGHT_COUNT);
  private readonly slopes = new Float64Array(MOST_CARDS);

  constructor(weightCount: number) {
    this.learner = new Learner(new Float32Array(weightCount), CAUTION, WEIGHT_UNIT);
  }

  outlook({ situation, suits }: Choice): number {
    OUTLOOK.enter(situation);
    PLIGHT.enter(situation);
    let sum = PLIGHT.score(this.outlookWeights, 0);
    for (let suit = 0; suit < 4; suit++) sum += OUTLOOK.score(this.outlookWeights, suits[suit]!);
    return sum;
  }

  correctOutlook({ situation, suits }: Choice, error: number): void {
    PLIGHT.enter(situation);
    this.correct(PLIGHT, 0, error);
    OUTLOOK.enter(situation);
    for (let suit = 0; suit < 4; suit++) this.correct(OUTLOOK, suits[suit]!, error);
  }

  pushAmbition({ situation, suits }: Choice, slope: number): void {
    AMBITION.enter(situation);
    for (let suit = 0; suit < 4; suit++) AMBITION.push(this.learner, suits[suit]!, slope);
  }

  /** Makes the cards picked likelier if they did better than expected, and rarer if not. */
  reinforce(choice: Choice, advantage: number): void {
    const { chances, picks, count, features } = choice;
    const { slopes } = this;
    let entropy = 0;
    for (let index = 0; index < count; index++) {
      const chance = chances[index]!;
      entropy += slopes[index] = chance > 0 ? -chance * Math.log(chance) : 0;
    }
    for (let index = 0; index < count; index++) {
      slopes[index] = this.curiosity * (slopes[index]! - chances[index]! * entropy);
    }
    for (let pick = 0; pick < choice.pickCount; pick++) {
      let left = 0;
      for (let index = 0; index < count; index++) left += chances[index]!;
      for (let index = 0; index < count; index++) {
        slopes[index]! -= (advantage * chances[index]!) / left;
      }
      slopes[picks[pick]!]! += advantage;
      chances[picks[pick]!] = 0;
    }
    features.enter(choice.situation);
    for (let index = 0; index < count; index++) {
      const slope = slopes[index]!;
      if (Math.abs(slope) > LEAST_SLOPE) features.push(this.learner, choice.cards[index]!, slope);
    }
  }

  private correct(features: FeatureSet, card: number, error: number): void {
    const { outlookWeights } = this;
    for (let feature = 0; feature < features.count; feature++) {
      outlookWeights[features.weightIndex(outlookWeights, feature, card)]! += OUTLOOK_RATE * error;
    }
  }
}
