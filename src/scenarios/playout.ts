import type { AnyEventObject } from "xstate";
import { type Card, type CardName, cardNamed } from "../../machines/cards/card.ts";
import { itemsOf } from "../../machines/cards/notation.ts";
import type { Seed } from "../../machines/cards/random.ts";
import type { Game, GameSnapshot, MatchContext, Move } from "../../machines/match/game.ts";
import { dealNumber } from "../../machines/match/match.ts";
import type { Playout } from "../statecharts/paths/hints.ts";
import type { Die } from "../statecharts/paths/random-walk.ts";

export const SEED: Seed = [0x2545f491, 0x4f6cdd1d, 0x1b873593, 0x5bd1e995];

export const playersFor = (seats: number): string[] =>
  Array.from({ length: seats }, (_player, seat) => `Player ${seat + 1}`);

export const cardsNamed = (names: string): Card[] =>
  itemsOf(names).map((name) => cardNamed(name as CardName));

/** A match to play, and a plain way to play it. It is no path: the generator leaves it at will. */
export interface MatchPlan<Context = MatchContext> {
  readonly seats?: number;
  readonly rules?: object;
  /** Chosen deals. Any after these are shuffled. */
  readonly packs?: readonly (readonly Card[])[];
  /** Picks one of the shuffles. */
  readonly shuffle?: number;
  /** How many deals to play: by default as many as were chosen, or else one. */
  readonly deals?: number;
  /** Picks among the legal moves. Where it picks none, one is drawn at random. */
  move?(legal: readonly Move[], context: Context): Move | undefined;
}

/** Plays a match through the contract alone. */
export function matchPlayout(game: Game, plan: MatchPlan): Playout<GameSnapshot> {
  const { seats = game.seats.usual, rules = {}, packs = [], shuffle = 0 } = plan;
  const { deals = packs.length } = plan;
  const firstAllowed = (snapshot: GameSnapshot, types: string[]): AnyEventObject | undefined =>
    types.map((type) => ({ type })).find((event) => snapshot.can(event));

  function next(snapshot: GameSnapshot, die: Die): AnyEventObject | undefined {
    const { context } = snapshot;
    if (snapshot.hasTag("welcome")) return { type: "START" };
    if (snapshot.hasTag("askingOptions"))
      return { type: "BEGIN", players: playersFor(seats), rules };
    if (snapshot.hasTag("pause")) return { type: "CONTINUE" };
    if (snapshot.hasTag("dealOver")) {
      return dealNumber(context) < deals
        ? firstAllowed(snapshot, ["NEXT_DEAL", "PLAY_ON"])
        : undefined;
    }
    const legal = game.legalMoves(snapshot);
    // With no move left to make, the turn has only to be ended.
    if (legal.length === 0) return firstAllowed(snapshot, game.machine.events);
    return game.moveEvent(plan.move?.(legal, context) ?? legal[die(legal.length)]!, snapshot);
  }
  return { input: { seed: SEED.with(0, SEED[0]! + shuffle), packs }, next };
}
