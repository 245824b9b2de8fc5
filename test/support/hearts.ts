import { type CardName, cardNamed, nameOf, STANDARD_PACK } from "../../machines/cards/card.ts";
import { itemsOf } from "../../machines/cards/notation.ts";
import { pickOne, randomFrom } from "../../machines/cards/random.ts";
import type { HeartsContext } from "../../machines/hearts/context.ts";
import { game } from "../../machines/hearts/game.ts";
import type { GameSnapshot, Viewer } from "../../machines/match/game.ts";
import { Referee } from "../../machines/match/referee.ts";

export const NAMES = ["Ada", "Ben", "Cy", "Dot", "Eve", "Fay"];
export const HOLD = { passing: ["hold"] };

/** A pack that deals these hands. `C:2345` stands for four clubs. */
export function packOf(hands: string[]) {
  const dealt = hands
    .flatMap(itemsOf)
    .flatMap((item) => Array.from(item.slice(2), (rank) => (rank + item[0]) as CardName))
    .map(cardNamed);
  return [...dealt, ...STANDARD_PACK.filter((card) => !dealt.includes(card))];
}

/** A match of Hearts, played through the referee. */
export class Match extends Referee {
  /** Deals the given hands, or shuffles for the given number of seats. */
  constructor(hands: string[] | number, rules: object = {}, seed = 1) {
    const seats = typeof hands === "number" ? hands : hands.length;
    super(game, { seed: [seed, 2, 3, 4], packs: typeof hands === "number" ? [] : [packOf(hands)] });
    this.begin(NAMES.slice(0, seats), rules);
  }

  get state() {
    return this.snapshot as GameSnapshot<HeartsContext>;
  }

  get legal() {
    return game.legalMoves(this.state);
  }

  view(viewer: Viewer) {
    return game.view(this.state, viewer);
  }

  playAll(moves: string) {
    for (const move of itemsOf(moves)) {
      const refusal = this.play(move);
      if (refusal) throw new Error(`${move}: ${refusal}`);
    }
    return this;
  }

  /** Plays the rest of the hand, by default with each seat's first legal card. */
  playOut(choose = (legal: string[]) => legal[0]!) {
    while (!this.snapshot.hasTag("dealOver")) this.playAll(choose(this.legal));
    return this;
  }

  /** Plays the rest of the hand at random, and calls back before each move. */
  playAtRandom(seed: number, beforeMove = () => {}) {
    const random = randomFrom([seed, 5, 6, 7]);
    return this.playOut((legal) => {
      beforeMove();
      return pickOne(legal, random);
    });
  }
}

export const ALL_CARDS = STANDARD_PACK.map(nameOf);

const RANKS = "23456789TJQKA";
/** Seat 0 holds every club, so it takes every trick and shoots the moon. */
export const A_SUIT_EACH = ["C", "D", "H", "S"].map((suit) => `${suit}:${RANKS}`);

/** Every seat holds every suit. Seat 0 has the two of clubs and the queen of spades. */
export const MIXED = [
  "C:26TA D:258 H:258 S:25Q",
  "C:37J D:369A H:369 S:369",
  "C:48Q D:47T H:47TA S:47T",
  "C:59K D:JQK H:JQK S:8JKA",
];

/** At a table of three: the queen of spades is the remainder, and seat 0 takes every trick. */
export const QUEEN_LEFT_OVER = [`C:${RANKS} S:TJKA`, `D:${RANKS} S:2345`, `H:${RANKS} S:6789`];
