import { type Card, STANDARD_PACK } from "../../../../../machines/cards/card.ts";
import type { Random } from "../../../../../machines/cards/random.ts";
import {
  addCard,
  type CardSet,
  cardsIn,
  removeCard,
  setOf,
} from "../../../../../machines/hearts/rules/card-set.ts";
import {
  giverTo,
  handSize,
  PASS_SIZE,
  receiverOf,
} from "../../../../../machines/hearts/rules/deal.ts";
import type { Seat } from "../../../../../machines/match/game.ts";
import { dealInto, fraction } from "../chance.ts";
import type { Knowledge, PastPlay } from "../knowledge.ts";
import { logistic, type Policy } from "../policy/policy.ts";
import { copyCards, Table } from "../table.ts";
import type { World } from "./world.ts";

/** Other players are not the policy, so its preferences are softened and any move may be a whim. */
const SHARPNESS = 0.4;
const WHIM = 0.25;
/** The share of the policy's own rate at which others are taken to pass each card. */
const PASS_RATE_SHARE = 0.7;
/** Below this chance of shooting, the shooting style is left out of the reckoning. */
const FAINT_AMBITION = 0.03;
const SURVEYED_HANDS = 100;

/** Weighs a world by how likely the other seats were to pass and play as they did. */
export class Belief {
  private readonly knowledge: Knowledge;
  private readonly policy: Policy;
  private readonly random: Random;
  /** Each seat's plays, the latest first. */
  private readonly plays: PastPlay[][];
  private readonly start: Table;
  /** By card, how often it is passed by a seat that is dealt it. */
  private readonly passRates: number[];
  private readonly hand = setOf();

  constructor(knowledge: Knowledge, policy: Policy, random: Random) {
    const { table, history } = knowledge;
    this.knowledge = knowledge;
    this.policy = policy;
    this.random = random;
    this.plays = table.points.map((_points, seat) =>
      history.filter((play) => play.table.turn === seat).toReversed(),
    );
    this.start = new Table(table.rules, table.seats);
    this.passRates = knowledge.direction === "hold" ? [] : this.surveyPasses();
  }

  likelihood(world: World): number {
    const { seat, direction, table } = this.knowledge;
    const { hand } = this;
    let likelihood = 1;
    for (let other = 0; other < table.seats; other++) {
      if (other === seat) continue;
      copyCards(hand, world.hands[other]!);
      for (const play of this.plays[other]!) {
        addCard(hand, play.card);
        likelihood *= this.playChance(play, hand, world.passedQueenTo(other));
      }
      if (other === giverTo(seat, direction, table.seats)) likelihood *= this.givingChance(hand);
      else if (other === receiverOf(seat, direction, table.seats)) {
        likelihood *= this.keepingChance(hand);
      }
    }
    return likelihood;
  }

  private playChance({ table, card }: PastPlay, hand: CardSet, passedQueenTo: Seat): number {
    const { policy } = this;
    if (policy.listPlays(table, hand) === 1) return 1;
    policy.describePlays(table, hand, passedQueenTo);
    const option = policy.optionFor(card);
    const ambition = table.canShoot(table.turn) ? logistic(policy.ambition()) : 0;
    let chance = policy.weigh(false, SHARPNESS)[option]!;
    if (ambition > FAINT_AMBITION) {
      chance += ambition * (policy.weigh(true, SHARPNESS)[option]! - chance);
    }
    return (1 - WHIM) * chance + WHIM / policy.count;
  }

  /** The seat that got this seat's pass chose to keep all its other cards. */
  private keepingChance(hand: CardSet): number {
    let chance = 1;
    for (const card of cardsIn(hand)) {
      if (!this.knowledge.passed.includes(card))
        chance *= 1 - PASS_RATE_SHARE * this.passRates[card]!;
    }
    return chance;
  }

  /** Turns the giver's hand back into the one dealt, and asks whether it would pass as it did. */
  private givingChance(hand: CardSet): number {
    const { policy } = this;
    const { passed, received, direction } = this.knowledge;
    for (const card of direction === "across" ? passed : this.guessReceived(hand)) {
      removeCard(hand, card);
    }
    for (const card of received) addCard(hand, card);
    policy.describePass(this.start, hand, direction);
    const chances = policy.weigh(false, SHARPNESS);
    let chance = 1;
    for (const card of received) {
      chance *= (1 - WHIM) * chances[policy.optionFor(card)]! + WHIM / policy.count;
    }
    // The hand is partly a guess, so its verdict counts for half.
    return Math.sqrt(chance);
  }

  /** Three cards of a hand, favouring those that are often passed. */
  private guessReceived(hand: CardSet): Card[] {
    const cards = cardsIn(hand);
    const guess: Card[] = [];
    while (guess.length < PASS_SIZE) {
      let left =
        cards.reduce((sum, card) => sum + this.passRates[card]!, 0) * fraction(this.random);
      const index = cards.findIndex((card) => (left -= this.passRates[card]!) < 0);
      guess.push(...cards.splice(index, 1));
    }
    return guess;
  }

  private surveyPasses(): number[] {
    const { policy, start, hand } = this;
    const pack = [...STANDARD_PACK];
    const dealt = new Float64Array(64).fill(2);
    const passed = new Float64Array(64).fill(0.4);
    for (let count = 0; count < SURVEYED_HANDS; count++) {
      dealInto([hand], pack, handSize(start.seats), this.random);
      for (const card of cardsIn(hand)) dealt[card]!++;
      for (const card of policy.choosePass(start, hand, this.knowledge.direction)) passed[card]!++;
    }
    return Array.from(passed, (times, card) => times / dealt[card]!);
  }
}
