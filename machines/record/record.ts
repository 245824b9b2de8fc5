import { type Card, nameOf } from "../cards/card.ts";
import type { Deal, Game, MatchContext } from "../match/game.ts";
import { dealsOf } from "../match/match.ts";

export const FORMAT = 1;

export interface DealRecord {
  /** The cards of each pile that the game lays out. */
  readonly [pile: string]: unknown;
  readonly hands: readonly string[];
  /** The cards that were not dealt, in order. Without it they are in the order of a new pack. */
  readonly rest?: string | undefined;
  readonly moves: string;
}

/** A game as saved, exported and replayed: deals and moves, and never a machine snapshot. */
export interface GameRecord {
  readonly format: typeof FORMAT;
  readonly game: string;
  readonly players: readonly string[];
  readonly rules: object;
  readonly deals: readonly DealRecord[];
  /** For each seat, the level of the built-in bot that plays it, or null for a person. */
  readonly bots?: readonly (string | null)[] | undefined;
  /** Set once hidden cards were shown in the inspector. */
  readonly revealed?: boolean | undefined;
}

/** A fault in a record. `deal` and `move` count from 1. */
export class RecordError extends Error {
  readonly deal: number | undefined;
  readonly move: number | undefined;

  constructor(message: string, deal?: number, move?: number) {
    super(message);
    this.deal = deal;
    this.move = move;
  }

  /** The message with its place: "Deal 1, move 7: …". */
  get located(): string {
    if (this.deal === undefined) return this.message;
    return `Deal ${this.deal}${this.move === undefined ? "" : `, move ${this.move}`}: ${this.message}`;
  }
}

const writeCards = (cards: readonly Card[]): string => cards.map(nameOf).join(" ");

/** A long match is saved at every move, and all of its deals but the last are as they were. */
const written = new WeakMap<Deal, DealRecord>();

function writeDeal(game: Game, deal: Deal, seats: number): DealRecord {
  if (!written.has(deal)) {
    const { piles = {}, hands } = game.layOut(deal.pack, seats);
    const dealt = [...Object.values(piles), ...hands].flat();
    const rest = deal.pack.filter((card) => !dealt.includes(card));
    written.set(deal, {
      ...Object.fromEntries(Object.entries(piles).map(([key, pile]) => [key, writeCards(pile)])),
      hands: hands.map(writeCards),
      ...(rest.length > 0 && { rest: writeCards(rest) }),
      moves: deal.moves.join(" "),
    });
  }
  return written.get(deal)!;
}

export const recordOf = (game: Game, context: MatchContext): GameRecord => ({
  format: FORMAT,
  game: game.id,
  players: context.players,
  rules: context.rules,
  deals: dealsOf(context).map((deal) => writeDeal(game, deal, context.players.length)),
});
