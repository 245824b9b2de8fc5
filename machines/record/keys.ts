import { distance } from "fastest-levenshtein";
import * as v from "valibot";
import { quote } from "../cards/notation.ts";
import type { Game } from "../match/game.ts";
import { type GameRecord, RecordError } from "./record.ts";

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const folded = (key: string): string => key.trim().toLowerCase();

const findIn = (names: readonly string[], key: string): string | undefined =>
  names.find((name) => folded(name) === folded(key));

const isNearMiss = (key: string, name: string): boolean =>
  distance(folded(key), folded(name)) <= (name.length > 4 ? 2 : 1);

/**
 * Spells each key as `names` does, whatever its case, and any other key in lower case. A key that
 * nearly spells an absent name is refused, since ignoring it would quietly change the game.
 */
export function respelt(
  json: object,
  names: readonly string[],
  deal?: number,
): Record<string, unknown> {
  const entries = new Map<string, unknown>();
  for (const [key, value] of Object.entries(json)) {
    const name = findIn(names, key);
    if (name && entries.has(name)) throw new RecordError(`"${name}" is given twice`, deal);
    entries.set(name ?? folded(key), value);
  }
  for (const key of Object.keys(json).filter((other) => !findIn(names, other))) {
    const meant = names.find((name) => !entries.has(name) && isNearMiss(key, name));
    if (meant) throw new RecordError(`There is no key ${quote(key)}. Is "${meant}" meant?`, deal);
  }
  return Object.fromEntries(entries);
}

const ruleNames = ({ rulesSchema }: Pick<Game, "rulesSchema">): string[] =>
  Object.keys(v.parse(rulesSchema, {}));

/** Spells each rule as the game does, and leaves an unknown one for the game to refuse. */
export function respeltRules(game: Pick<Game, "rulesSchema">, rules: object): object {
  const names = ruleNames(game);
  const entries = Object.entries(rules).map(([key, value]) => [findIn(names, key) ?? key, value]);
  const twice = names.find((name) => entries.filter(([key]) => key === name).length > 1);
  if (twice) throw new RecordError(`The rule "${twice}" is given twice`);
  return Object.fromEntries(entries);
}

/** A game may have a rule with one of these names, such as the number of `deals`. */
const OWN_KEYS = ["players", "deals", "hands", "moves", "rest"];

/** A record's rules. One that was put anywhere else is refused, and not left at its default. */
export function rulesOf(game: Pick<Game, "rulesSchema">, record: GameRecord): object {
  const names = ruleNames(game).filter((name) => !OWN_KEYS.includes(name));
  const { rules, ...rest } = record;
  const ruleIn = (json: unknown): string | undefined =>
    isObject(json)
      ? Object.keys(json)
          .map((key) => findIn(names, key))
          .find(Boolean)
      : undefined;
  // With no rules in their place, a key such as "options" was surely meant to hold them.
  const holders = Object.keys(rules).length === 0 ? Object.values(rest) : [];
  const stray = [rest, ...holders, ...record.deals].map(ruleIn).find(Boolean);
  if (stray) throw new RecordError(`The rule "${stray}" belongs inside "rules"`);
  return respeltRules(game, rules);
}
