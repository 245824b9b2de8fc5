import { type Card, cardNamed, isCardName, nameOf } from "../../machines/cards/card.ts";
import { pickOne, type Random } from "../../machines/cards/random.ts";
import type { Game, GameSnapshot, Move, SeatView } from "../../machines/match/game.ts";
import { actingSeat } from "../../machines/match/match.ts";
import { Referee } from "../../machines/match/referee.ts";
import type { BotRequest } from "./bot.ts";

/** A guess at the deal so far. A move left null is made at random. */
export interface ImaginedDeal {
  readonly pack: readonly Card[];
  readonly moves: readonly (Move | null)[];
}

/** What a game supplies: a deal that could have led to a request, with the unseen cards dealt at random. */
export type Imagine<View = SeatView, Rules = object> = {
  imagine(request: BotRequest<View, Rules>, random: Random): ImaginedDeal;
}["imagine"];

type Swap = readonly [Card, Card];

/** How many times a guess is replayed and mended before it is given up. */
const MOST_REPLAYS = 12;

/** Every value at the end of a path in `real`, with the one at the same place in `imagined`. */
function leavesOf(real: unknown, imagined?: unknown): [unknown, unknown][] {
  if (!(real instanceof Object)) return [[real, imagined]];
  const others = (imagined ?? {}) as Record<string, unknown>;
  return Object.entries(real).flatMap(([key, value]) => leavesOf(value, others[key]));
}

function swapped({ pack, moves }: ImaginedDeal, [first, second]: Swap): ImaginedDeal {
  const swap = (card: Card): Card => (card === first ? second : card === second ? first : card);
  return {
    pack: pack.map(swap),
    moves: moves.map((move) => (isCardName(move) ? nameOf(swap(cardNamed(move))) : move)),
  };
}

/** Imagines the positions that could lie behind one request. */
export class Imagination {
  readonly #game: Game;
  readonly #imagine: Imagine;
  readonly #request: BotRequest;
  readonly #random: Random;
  readonly #unseen: readonly Card[];
  readonly #beforeDeal: GameSnapshot;
  /** How many moves the machine has been asked to make. */
  movesMade = 0;

  constructor(game: Game, imagine: Imagine, request: BotRequest, random: Random) {
    const { deal, scores } = request.view;
    const seen = new Set(leavesOf(request.view).map(([value]) => value));
    const referee = new Referee(game, { seed: random.getState() });
    referee.send({ type: "START" });
    // Earlier deals matter only by their number and their scores.
    const earlierDeals = Array.from({ length: deal - 1 }, () => ({ pack: [], moves: [] }));
    const { snapshot } = referee;
    this.#beforeDeal = { ...snapshot, context: { ...snapshot.context, earlierDeals, scores } };
    this.#unseen = game.pack.filter((card) => !seen.has(nameOf(card)));
    this.#game = game;
    this.#imagine = imagine;
    this.#request = request;
    this.#random = random;
  }

  /**
   * Replays a guess through the machine, so that it reaches states which the game's `imagine` has
   * never heard of. Where a new rule contradicts the guess, it swaps cards and tries again.
   */
  position(): GameSnapshot | null {
    let deal = this.#imagine(this.#request, this.#random);
    for (let count = 0; count < MOST_REPLAYS; count++) {
      const { snapshot, isWhole } = this.#replay(deal);
      const swap = isWhole ? this.#swapForView(snapshot) : this.#swapForRefusal(snapshot);
      if (!swap) return isWhole && this.#offersSameMoves(snapshot) ? snapshot : null;
      deal = swapped(deal, swap);
    }
    return null;
  }

  #replay({ pack, moves }: ImaginedDeal): { snapshot: GameSnapshot; isWhole: boolean } {
    const { rules, view } = this.#request;
    const presetPacks = Array.from({ length: view.deal }, () => pack);
    const start = { ...this.#beforeDeal, context: { ...this.#beforeDeal.context, presetPacks } };
    const referee = new Referee(this.#game, start);
    const players = view.totals.map((_total, seat) => `Player ${seat + 1}`);
    referee.send({ type: "BEGIN", players, rules });
    const isWhole = moves.every((move) => {
      this.movesMade++;
      const choices = move === null ? this.#game.legalMoves(referee.snapshot) : [move];
      return choices.length > 0 && !referee.play(pickOne(choices, this.#random));
    });
    return { snapshot: referee.snapshot, isWhole };
  }

  /** The seat was shown one card, and the guess shows it another that it has never seen. */
  #swapForView(snapshot: GameSnapshot): Swap | undefined {
    const { seat, view } = this.#request;
    for (const [real, guess] of leavesOf(view, this.#game.view(snapshot, seat))) {
      if (isCardName(real) && isCardName(guess) && this.#unseen.includes(cardNamed(guess)))
        return [cardNamed(real), cardNamed(guess)];
    }
    return undefined;
  }

  /** A move that was really made is refused, so its maker cannot have held what is legal instead. */
  #swapForRefusal(snapshot: GameSnapshot): Swap | undefined {
    const legal = this.#game.legalMoves(snapshot);
    const blamed = this.#unseen.find((card) => legal.includes(nameOf(card)));
    return blamed === undefined ? undefined : [blamed, pickOne(this.#unseen, this.#random)];
  }

  #offersSameMoves(snapshot: GameSnapshot): boolean {
    const { seat, legal } = this.#request;
    const offered = this.#game.legalMoves(snapshot);
    return actingSeat(snapshot) === seat && legal.every((move) => offered.includes(move));
  }
}
