import * as v from "valibot";
import type { Game } from "../../machines/match/game.ts";
import { optionsProblem } from "../../machines/match/house-rules.ts";
import { type Level, LEVELS } from "../bots/bot.ts";
import type { GameId } from "../games/load.ts";
import { MAX_SEATINGS, seatingsOf } from "./seatings.ts";

export const MAX_SETS = 100_000_000;
const MAX_BOTS = 64;
export const MAX_VARIANTS = 8;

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
  /** Whether it is one of the opponents that a gauntlet's candidates all meet. These come last. */
  readonly isField?: boolean | undefined;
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
  /** Whether it stops once first place is decided, so that `sets` is only the most to play. */
  readonly untilDecided?: boolean | undefined;
  /** For a playtest: each variant's changes to `rules`. Every set is played under each. */
  readonly variants?: readonly object[] | undefined;
}

/** Sets count from 0, and `end` is the first one left out. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export const isLevel = (spec: string): spec is Level => LEVELS.includes(spec as Level);

function readEntries(entries: readonly string[], isPath: (text: string) => boolean): Entrant[] {
  const byName = new Map<string, Entrant>();
  for (const entry of entries) {
    const parts = isPath(entry) ? null : /^(?!cmd:)([^=]+)=(.*)$/s.exec(entry);
    const [, name = entry, spec = entry] = parts ?? [];
    if (/^(cmd:)?\s*$/.test(spec)) throw new PlanError(`"${entry}" does not say which bot to run`);
    const { copies, spec: earlier } = byName.get(name) ?? { copies: 0, spec };
    if (earlier !== spec) throw new PlanError(`Two different bots are named "${name}"`);
    byName.set(name, { name, spec, copies: copies + 1 });
  }
  return [...byName.values()];
}

/** Reads each `[NAME=]SPEC`. Entries with one name are one bot in several seats. */
export function readEntrants(
  entries: readonly string[],
  field: readonly string[] = [],
  isPath: (text: string) => boolean = () => false,
): Entrant[] {
  const entrants = readEntries(entries, isPath);
  const opponents = readEntries(field, isPath).map((bot) => {
    const isTaken = entrants.some(({ name }) => name === bot.name);
    return { ...bot, name: isTaken ? `${bot.name} (field)` : bot.name, isField: true };
  });
  return [...entrants, ...opponents];
}

export const rulesOfVariant = ({ rules, variants }: Plan, variant: number): object => ({
  ...rules,
  ...variants?.[variant],
});

/** Gives the plan with its rules' defaults filled in, or throws a `PlanError`. */
export function checkPlan(game: Game, plan: Plan): Plan {
  const { bots, seats, variants = [] } = plan;
  const players = Array.from({ length: seats }, String);
  for (const rules of [plan.rules, ...variants]) {
    const problem = optionsProblem(game, { players, rules });
    if (problem) throw new PlanError(problem);
  }
  if (bots.length > MAX_BOTS) throw new PlanError(`At most ${MAX_BOTS} bots may be entered`);
  if (variants.length > MAX_VARIANTS) {
    throw new PlanError(`At most ${MAX_VARIANTS} sets of rules may be compared`);
  }
  if (plan.untilDecided && bots.length < 2) {
    throw new PlanError("It takes two bots with different names to decide anything");
  }
  if (seatingsOf(plan).length > MAX_SEATINGS) {
    throw new PlanError(
      `These bots can be seated in over ${MAX_SEATINGS} ways. Enter them in smaller groups.`,
    );
  }
  return { ...plan, rules: v.parse(game.rulesSchema, plan.rules) };
}

/** All that makes a contest what it is, however long it goes on. */
export const contestOf = ({
  game,
  bots,
  seats,
  rules,
  unit,
  seed,
  untilDecided,
  variants,
}: Plan): string => JSON.stringify([game, bots, seats, rules, unit, seed, untilDecided, variants]);

export const isSameContest = (a: Plan, b: Plan): boolean => contestOf(a) === contestOf(b);

/** Piece `index` of `count`, counting from 1. */
export const shardOf = ({ sets }: Plan, index: number, count: number): Span => ({
  start: Math.floor((sets * (index - 1)) / count),
  end: Math.floor((sets * index) / count),
});
