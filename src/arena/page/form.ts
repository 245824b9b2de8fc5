import * as v from "valibot";
import type { Game } from "../../../machines/match/game.ts";
import { asEntries, rulesFrom } from "../../app/rule-entries.ts";
import { LEVELS } from "../../bots/bot.ts";
import { type GameId, partsOf } from "../../games/load.ts";
import { checkPlan, type Plan, PlanError, readEntrants } from "../plan.ts";
import { seatingsOf } from "../seatings.ts";
import { unguessableSeed } from "../seeds.ts";
import { figure } from "../wording.ts";
import type { KeptRun } from "./kept-runs.ts";

/** The page keeps every game, so that any can be opened. */
const MAX_GAMES = 20_000;

/** A plan as it is being typed. */
export interface Form {
  readonly levels: readonly string[];
  readonly seats: number;
  readonly unit: Plan["unit"];
  readonly sets: string;
  readonly rules: ReturnType<typeof asEntries>;
  readonly seed: string;
}

export const usualRules = (game: Game): Record<string, unknown> =>
  v.parse(game.rulesSchema, {}) as Record<string, unknown>;

/** The settings of a run of this game, or else the usual ones. */
export function formFor(game: Game, run: KeptRun | null): Form {
  const plan = run?.plan.game === game.id ? run.plan : undefined;
  return {
    levels:
      plan?.bots.map(({ spec }) => spec) ??
      (partsOf(game.id).bots ? ["easy", "medium"] : ["random"]),
    seats: plan?.seats ?? game.seats.usual,
    unit: plan?.unit ?? "deals",
    sets: `${plan?.sets ?? 100}`,
    rules: asEntries({ ...usualRules(game), ...plan?.rules }),
    seed: plan && run?.isSeedChosen ? plan.seed : "",
  };
}

/** Throws a `PlanError`. */
export function runFrom(game: Game, { levels, seats, unit, sets, rules, seed }: Form): KeptRun {
  if (levels.length === 0) throw new PlanError("Choose at least one bot");
  const bots = readEntrants(LEVELS.filter((level) => levels.includes(level)));
  const most = Math.floor(MAX_GAMES / seatingsOf({ bots, seats }).length);
  if (!/^\s*\d+\s*$/.test(sets) || Number(sets) < 1 || Number(sets) > most) {
    throw new PlanError(`These bots can play from 1 to ${figure(most)} ${unit} in the page`);
  }
  const plan = checkPlan(game, {
    game: game.id as GameId,
    bots,
    seats,
    rules: rulesFrom(rules, usualRules(game)),
    unit,
    sets: Number(sets),
    seed: seed || unguessableSeed(),
  });
  return { id: unguessableSeed(), plan, isSeedChosen: seed !== "", startedAt: Date.now() };
}
