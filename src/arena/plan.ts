import * as v from "valibot";
import type { Game } from "../../machines/match/game.ts";
import { optionsProblem } from "../../machines/match/house-rules.ts";
import { type Level, LEVELS } from "../bots/bot.ts";
import type { GameId } from "../games/load.ts";
import { MAX_SEATINGS, seatingsOf } from "./seatings.ts";

export const MAX_SETS = 100_000_000;
const MAX_BOTS = 64;

/** A tournament that cannot be run as it was asked for. */
export class PlanError extends Error {
  /** An error keeps its name, and loses its class, on the way out of a worker. */
  override readonly name = "PlanError";
}

export interface Entrant {
  readonly name: string;
  /** A built-in level, the path of a module, or `cmd:COMMAND`. */
  readonly spec: string;
  /** How many times it was entered, and so how many seats it takes. */
  readonly copies: number;
}

/** All that decides which games a tournament plays. */
export interface Plan {
  readonly game: GameId;
  readonly bots: readonly Entrant[];
  readonly seats: number;
  readonly rules: object;
  readonly unit: "deals" | "matches";
  /** A set is one deal, or one match's run of deals, played in every seating. */
  readonly sets: number;
  readonly seed: string;
}

/** Sets count from 0, and `end` is the first one left out. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export const isLevel = (spec: string): spec is Level => LEVELS.includes(spec as Level);

/** Reads each `[NAME=]SPEC`. Entries with one name are one bot in several seats. */
export function readEntrants(entries: readonly string[]): Entrant[] {
  const byName = new Map<string, Entrant>();
  for (const entry of entries) {
    const [, name = entry, spec = entry] = /^(?!cmd:)([^=]+)=(.*)$/s.exec(entry) ?? [];
    if (/^(cmd:)?\s*$/.test(spec)) throw new PlanError(`"${entry}" does not say which bot to run`);
    const { copies, spec: earlier } = byName.get(name) ?? { copies: 0, spec };
    if (earlier !== spec) throw new PlanError(`Two different bots are named "${name}"`);
    byName.set(name, { name, spec, copies: copies + 1 });
  }
  return [...byName.values()];
}

/** Gives the plan with its rules' defaults filled in, or throws a `PlanError`. */
export function checkPlan(game: Game, plan: Plan): Plan {
  const players = Array.from({ length: plan.seats }, String);
  const problem = optionsProblem(game, { players, rules: plan.rules });
  if (problem) throw new PlanError(problem);
  if (plan.bots.length > MAX_BOTS) throw new PlanError(`At most ${MAX_BOTS} bots may be entered`);
  if (seatingsOf(plan).length > MAX_SEATINGS) {
    throw new PlanError(
      `These bots can be seated in over ${MAX_SEATINGS} ways. Enter them in smaller groups.`,
    );
  }
  return { ...plan, rules: v.parse(game.rulesSchema, plan.rules) };
}

/** All that makes a contest what it is, however long it goes on. */
export const contestOf = ({ sets: _sets, ...contest }: Plan): object => contest;

export const isSameContest = (a: Plan, b: Plan): boolean =>
  JSON.stringify(contestOf(a)) === JSON.stringify(contestOf(b));

/** Piece `index` of `count`, counting from 1. */
export const shardOf = ({ sets }: Plan, index: number, count: number): Span => ({
  start: Math.floor((sets * (index - 1)) / count),
  end: Math.floor((sets * index) / count),
});
