import type { Card } from "../../../../../machines/cards/card.ts";
import type { Cards } from "../../../../../machines/hearts/rules/card-set.ts";
import { PASS_SIZE } from "../../../../../machines/hearts/rules/deal.ts";
import type { Direction } from "../../../../../machines/hearts/rules/options.ts";
import type { Seat } from "../../../../../machines/match/game.ts";
import type { Table } from "../table.ts";
import type { FeatureSet, Weights } from "./features.ts";
import { AMBITION, DODGING, SHOOTING } from "./styles.ts";
import { MOST_CARDS, OptionSurvey } from "./survey.ts";

/** A fast player, learned by self-play, that scores the options of its latest survey. */
export class Policy extends OptionSurvey {
  readonly weights: Weights;
  readonly scores = new Float64Array(MOST_CARDS);

  constructor(weights: Weights) {
    super();
    this.weights = weights;
  }

  /** The log odds that this hand plays for the moon, if it still can. */
  ambition(): number {
    AMBITION.enter(this.situation);
    let sum = 0;
    for (let suit = 0; suit < 4; suit++) sum += AMBITION.score(this.weights, this.suits[suit]!);
    return sum;
  }

  features(shooting: boolean): FeatureSet {
    const style = shooting ? SHOOTING : DODGING;
    if (this.kind === "follow") return style.follow;
    if (this.kind === "lead") return style.lead;
    return this.kind === "discard" ? style.discard : style.pass;
  }

  /** Fills in `scores`, and returns the index of the best. */
  score(shooting: boolean): number {
    const { scores } = this;
    const features = this.features(shooting);
    features.enter(this.situation);
    let best = 0;
    for (let index = 0; index < this.count; index++) {
      scores[index] = features.score(this.weights, this.cards[index]!);
      if (scores[index]! > scores[best]!) best = index;
    }
    return best;
  }

  /** Fills `scores` with the chance of each option. A `sharpness` under 1 evens them out. */
  weigh(shooting: boolean, sharpness: number): Float64Array {
    const { scores, count } = this;
    const top = scores[this.score(shooting)]!;
    let sum = 0;
    for (let index = 0; index < count; index++) {
      sum += scores[index] = Math.exp((scores[index]! - top) * sharpness);
    }
    for (let index = 0; index < count; index++) scores[index]! /= sum;
    return scores;
  }

  /** The best pass from a hand as dealt. The table must be at its beginning. */
  choosePass(table: Table, hand: Cards, direction: Direction): Card[] {
    const { scores } = this;
    this.describePass(table, hand, direction);
    let best = this.score(this.ambition() > 0);
    const pass: Card[] = [];
    while (pass.length < PASS_SIZE) {
      pass.push(this.options[best]!);
      scores[best] = -Infinity;
      for (let index = 0; index < this.count; index++)
        if (scores[index]! > scores[best]!) best = index;
    }
    return pass;
  }

  /** The best play for the seat in turn. With `boldness` added, it tries more moons. */
  choose(table: Table, hand: Cards, passedQueenTo: Seat, boldness: number): Card {
    if (this.listPlays(table, hand) === 1) return this.options[0]!;
    this.describePlays(table, hand, passedQueenTo);
    return this.options[this.score(table.canShoot(table.turn) && this.ambition() + boldness > 0)]!;
  }
}
