import { pickOne, type Random, shuffled } from "../../machines/cards/random.ts";
import type { Game, GameSnapshot, Move } from "../../machines/match/game.ts";
import { actingSeat } from "../../machines/match/match.ts";
import { Referee } from "../../machines/match/referee.ts";
import type { BotRequest } from "./bot.ts";
import { Imagination, type Imagine } from "./imagine.ts";

/** About how many moves the machine makes in each round of a search. */
const EFFORT = 1500;
/** Bounds a round in which the playouts are very short, or no position can be imagined. */
const MOST_POSITIONS_A_ROUND = 16;
/** An edited chart may never end its deal. */
const LONGEST_PLAYOUT = 400;
/** The most moves in which a look is asked for and taken. */
const LONGEST_LOOK = 3;
const POSITIONS_FOR_A_LOOK = 4;

/** An imagined position, and the order in which its players prefer their moves. */
interface Trial {
  readonly position: GameSnapshot;
  readonly preference: readonly Move[];
}

/** Summed over playouts. `wins` counts a match won as 1 and a match lost as -1. */
interface Worth {
  wins: number;
  lead: number;
}

const byWorth = (a: Worth, b: Worth): number => b.wins - a.wins || b.lead - a.lead;

/** One decision. It knows the game only by its machine, its kinds of move and its `imagine`. */
class MachineSearch {
  readonly #game: Game;
  readonly #request: BotRequest;
  readonly #random: Random;
  readonly #imagination: Imagination;
  readonly #trials: Trial[] = [];
  #movesPlayedOut = 0;

  constructor(game: Game, imagine: Imagine, request: BotRequest, random: Random) {
    this.#game = game;
    this.#request = request;
    this.#random = random;
    this.#imagination = new Imagination(game, imagine, request, random);
  }

  get #spent(): number {
    return this.#movesPlayedOut + this.#imagination.movesMade;
  }

  /** Sequential halving: each round spends the same effort, and drops the worse half of the moves. */
  bestMove(effort: number): Move {
    let rivals = shuffled(this.#request.legal, this.#random).map((move) => ({
      move,
      wins: 0,
      lead: 0,
    }));
    for (let limit = effort; rivals.length > 1; limit += effort) {
      for (let count = 0; count < MOST_POSITIONS_A_ROUND && this.#spent < limit; count++) {
        const position = this.#imagination.position();
        if (!position) continue;
        const preference = shuffled(this.#game.moves, this.#random);
        this.#trials.push({ position, preference });
        // What is lucky in one order tends to be unlucky in its opposite.
        for (const order of [preference, preference.toReversed()]) {
          const first = order.find((move) => rivals.some((rival) => rival.move === move))!;
          for (const rival of rivals) {
            // Two rivals' playouts then differ only in which of them comes now and which later.
            const exchanged = order.with(order.indexOf(first), rival.move);
            exchanged[order.indexOf(rival.move)] = first;
            this.#playOut({ position, preference: exchanged }, rival.move, rival);
          }
        }
      }
      rivals = rivals.toSorted(byWorth).slice(0, Math.ceil(rivals.length / 2));
    }
    return rivals[0]!.move;
  }

  /**
   * Playouts make no use of what a player learns, so they cannot see the good of a look at a hidden
   * card. This finds a move that gives one, after which `best` can still be made and does as well.
   */
  freeLookBefore(best: Move): Move | undefined {
    const trials = this.#trials.slice(0, POSITIONS_FOR_A_LOOK);
    const justMade = trials[0]?.position.context.moves.slice(-LONGEST_LOOK) ?? [];
    return this.#request.legal.find((move) => {
      const look = trials.length > 1 && !justMade.includes(move) && this.#lookFrom(move, trials);
      if (!look) return false;
      const [withLook, without] = [look, []].map((before) => {
        const worth = { wins: 0, lead: 0 };
        for (const { position, preference } of trials) {
          const referee = new Referee(this.#game, position);
          for (const step of before) referee.play(step);
          // Without the look, it is passed over for as long as there is another move.
          const others = [...preference.filter((other) => other !== move), move];
          this.#playOut({ position: referee.snapshot, preference: others }, best, worth);
        }
        return worth;
      });
      return move === best || byWorth(withLook!, without!) <= 0;
    });
  }

  /** Moves that begin with `first`, show the seat something unknown, and leave its other moves open. */
  #lookFrom(first: Move, trials: readonly Trial[]): Move[] | undefined {
    const { seat, legal } = this.#request;
    const referees = trials.map(({ position }) => new Referee(this.#game, position));
    const look = [first];
    while (look.length <= LONGEST_LOOK) {
      const keepsTurn = (referee: Referee): boolean =>
        !referee.play(look.at(-1)!) && actingSeat(referee.snapshot) === seat;
      if (!referees.every(keepsTurn)) return undefined;
      const open = this.#game.legalMoves(referees[0]!.snapshot);
      if (open.length === 0) return undefined;
      const views = referees.map(({ snapshot }) => JSON.stringify(this.#game.view(snapshot, seat)));
      if (new Set(views).size > 1)
        return legal.every((move) => move === first || open.includes(move)) ? look : undefined;
      look.push(pickOne(open, this.#random));
    }
    return undefined;
  }

  /**
   * Makes a move, plays on to the end of the deal, and adds the result to `worth`. Every rival
   * meets the same cards and the same preferences, so most of the luck cancels out.
   */
  #playOut({ position, preference }: Trial, first: Move, worth: Worth): void {
    const referee = new Referee(this.#game, position);
    const ranks = new Map(preference.map((move, rank) => [move, rank]));
    const rankOf = (move: Move): number => ranks.get(move)!;
    for (let count = 0; count < LONGEST_PLAYOUT; count++) {
      this.#movesPlayedOut++;
      const move = count === 0 ? first : this.#game.firstLegalMove(referee.snapshot, rankOf);
      if (move === undefined) break;
      // A move goes to the back once made, or two could undo each other for ever.
      ranks.set(move, preference.length + count);
      referee.play(move);
    }

    const { seat, view } = this.#request;
    const { scores, winners } = referee.snapshot.context;
    const row = scores[view.scores.length] ?? [];
    const sign = this.#game.bestScore === "highest" ? 1 : -1;
    for (const score of row) worth.lead += sign * (row[seat]! - score);
    if (winners.length > 0) worth.wins += winners.includes(seat) ? 2 / winners.length - 1 : -1;
  }
}

/** The choice of the bot for any rules. If no position can be imagined, it is a random one. */
export function generalMove(
  game: Game,
  imagine: Imagine,
  request: BotRequest,
  random: Random,
  effort = EFFORT,
): Move {
  if (request.legal.length === 1) return request.legal[0]!;
  const search = new MachineSearch(game, imagine, request, random);
  const best = search.bestMove(effort);
  return search.freeLookBefore(best) ?? best;
}
