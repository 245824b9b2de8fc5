import type { Game } from "../../machines/match/game.ts";
import { entrantsOf } from "../arena/node/specs.ts";
import { type GameId, loadGame, partsOf } from "../games/load.ts";
import { run, type RunOptions } from "./arena-run.ts";
import { readRules } from "./rules-flag.ts";
import { warn } from "./terminal.ts";

interface ArenaFlags extends RunOptions {
  readonly bot?: readonly string[];
  readonly field?: readonly string[];
  readonly rules?: readonly string[];
  readonly untilDecided?: boolean;
}

const rulesIn = (game: Game, { rules = [] }: ArenaFlags): object[] =>
  rules.map((flag) => readRules(game, flag));

export async function arena(id: GameId, options: ArenaFlags): Promise<void> {
  const game = await loadGame(id);
  const { bot = [], field, untilDecided } = options;
  const rules = Object.assign({}, ...rulesIn(game, options));
  await run(game, { bots: entrantsOf(bot, field), rules, untilDecided }, options);
}

export async function playtest(id: GameId, options: ArenaFlags): Promise<void> {
  const game = await loadGame(id);
  const { bot = [partsOf(id).bots ? "medium" : "random"], rules = ["usual"], matches } = options;
  const variants = rulesIn(game, { ...options, rules });
  const length = game.ruleFields[0]?.key ?? "";
  if (!matches && new Set(variants.map((variant) => Reflect.get(variant, length))).size > 1) {
    warn(`The rule "${length}" does not apply to single deals. Use --matches to compare it.`);
  }
  await run(game, { bots: entrantsOf(bot), rules: {}, variants }, options);
}
