import * as v from "valibot";
import type { Game, RuleField } from "../../../machines/match/game.ts";
import { asEntries, rulesFrom } from "../../app/rule-entries.ts";
import { LEVELS } from "../../bots/bot.ts";
import { type GameId, partsOf } from "../../games/load.ts";
import { checkPlan, type Plan, PlanError, readEntrants } from "../plan.ts";
import { legsOf } from "../seatings.ts";
import { unguessableSeed } from "../seeds.ts";
import { figure } from "../wording.ts";
import type { KeptRun } from "./kept-runs.ts";

/** The page keeps every game, so that any can be opened. */
const MAX_GAMES = 20_000;

export type TypedRules = ReturnType<typeof asEntries>;

/** A plan as it is being typed. */
export interface Form {
  readonly isPlaytest: boolean;
  readonly levels: readonly string[];
  readonly seats: number;
  readonly unit: Plan["unit"];
  readonly sets: string;
  readonly rules: TypedRules;
  readonly variants: readonly TypedRules[];
  readonly seed: string;
}

export const usualRules = (game: Game): Record<string, unknown> =>
  v.parse(game.rulesSchema, {}) as Record<string, unknown>;

export const usualLevels = (game: Game, isPlaytest: boolean): string[] => {
  if (!partsOf(game.id).bots) return ["random"];
  return isPlaytest ? ["medium"] : ["easy", "medium"];
};

/** The first rule says how long a match is. */
export const fieldsInPlay = ({ ruleFields }: Game, unit: Plan["unit"]): readonly RuleField[] =>
  unit === "matches" ? ruleFields : ruleFields.slice(1);

/** The rules in play that differ from the usual ones. */
export function changesIn(game: Game, unit: Plan["unit"], typed: TypedRules): object {
  const usual = usualRules(game);
  const changed = Object.entries(rulesFrom(typed, usual)).filter(
    ([rule, value]) =>
      JSON.stringify(value) !== JSON.stringify(usual[rule]) &&
      fieldsInPlay(game, unit).some(({ key }) => key === rule),
  );
  return Object.fromEntries(changed);
}

/** The usual rules, and the same with the first switch thrown, as something to start from. */
function firstVariants(game: Game): object[] {
  const [key, isOn] =
    Object.entries(usualRules(game)).find(([, value]) => typeof value === "boolean") ?? [];
  return key === undefined ? [{}] : [{}, { [key]: !isOn }];
}

/** The settings of a run of this game, or else the usual ones. */
export function formFor(game: Game, run: KeptRun | null): Form {
  const plan = run?.plan.game === game.id ? run.plan : undefined;
  const typed = (rules?: object): TypedRules => asEntries({ ...usualRules(game), ...rules });
  return {
    isPlaytest: plan?.variants !== undefined,
    levels: plan?.bots.map(({ spec }) => spec) ?? usualLevels(game, false),
    seats: plan?.seats ?? game.seats.usual,
    unit: plan?.unit ?? "deals",
    sets: `${plan?.sets ?? 100}`,
    rules: typed(plan?.rules),
    variants: (plan?.variants ?? firstVariants(game)).map(typed),
    seed: plan && run?.isSeedChosen ? plan.seed : "",
  };
}

/** Throws a `PlanError`. */
export function runFrom(game: Game, form: Form): KeptRun {
  const { isPlaytest, levels, seats, unit, sets, rules, seed } = form;
  if (levels.length === 0) throw new PlanError("Choose at least one bot");
  const bots = readEntrants(LEVELS.filter((level) => levels.includes(level)));
  const variants = isPlaytest
    ? form.variants.map((typed) => changesIn(game, unit, typed))
    : undefined;
  const most = Math.floor(MAX_GAMES / legsOf({ bots, seats, variants }).length);
  if (!/^\s*\d+\s*$/.test(sets) || Number(sets) < 1 || Number(sets) > most) {
    throw new PlanError(`These bots can play from 1 to ${figure(most)} ${unit} in the page`);
  }
  const plan = checkPlan(game, {
    game: game.id as GameId,
    bots,
    seats,
    rules: variants ? {} : rulesFrom(rules, usualRules(game)),
    variants,
    unit,
    sets: Number(sets),
    seed: seed || unguessableSeed(),
  });
  return { id: unguessableSeed(), plan, isSeedChosen: seed !== "", startedAt: Date.now() };
}
