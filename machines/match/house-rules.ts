import * as v from "valibot";
import type { GameBasics, RuleField } from "./game.ts";

/** A rule that takes a whole number, with one message for every way to get it wrong. */
export function wholeNumber(min: number, max: number): v.GenericSchema<number> {
  const message = `must be a whole number from ${min} to ${max}`;
  return v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(min, message),
    v.maxValue(max, message),
  );
}

export const yesOrNo: v.GenericSchema<boolean> = v.boolean("must be true or false");

export const oneOf = <const Word extends string>(words: readonly Word[]): v.GenericSchema<Word> =>
  v.picklist(words, `must be ${words.map((word) => `"${word}"`).join(" or ")}`);

type Rule<Value> = v.GenericSchema<Value | undefined, Value>;

/** An entry of a game's `rulesSchema`: how a form asks for it, what it may be, and its default. */
export const rule = <Value>(
  wording: string | Omit<RuleField, "key">,
  schema: v.GenericSchema<Value>,
  usual: NoInfer<Value>,
): Rule<Value> =>
  v.pipe(
    v.optional(schema, usual) as Rule<Value>,
    v.metadata(typeof wording === "string" ? { label: wording } : wording),
  );

/** A rule that is one of a few words, each with a label. The first is the default. */
export function choiceRule<Word extends string>(
  label: string,
  choices: Readonly<Record<Word, string>>,
): Rule<Word> {
  const words = Object.keys(choices) as Word[];
  return rule({ label, choices }, oneOf(words), words[0]!);
}

export function ruleFieldsOf(game: string, rulesSchema: v.GenericSchema<object>): RuleField[] {
  const { entries } = rulesSchema as v.StrictObjectSchema<v.ObjectEntries, undefined>;
  return Object.entries(entries).map(([key, schema]) => {
    const wording = v.getMetadata(schema) as Partial<RuleField>;
    const { label, choices = {} } = wording;
    if (label && Object.values(choices).every(Boolean)) return { ...wording, key, label };
    throw new Error(`The rule "${key}" of ${game} lacks a label. Write it with rule or choiceRule`);
  });
}

/** A rule and its value, for a person to read. */
export function ruleWords({ label, choices }: RuleField, value: unknown): string {
  if (typeof value === "boolean") return value ? label : `${label}: no`;
  const text = [value].flat().join(", ");
  return `${label}: ${choices?.[text]?.replace(/^./, (first) => first.toLowerCase()) ?? text}`;
}

/** Why a match cannot begin with these players and rules, or undefined if it can. */
export function optionsProblem(
  { seats, rulesSchema }: Pick<GameBasics, "seats" | "rulesSchema">,
  { players, rules }: { players: readonly string[]; rules: unknown },
): string | undefined {
  if (!Array.isArray(players)) return "The players must be a list of names";
  if (players.length < seats.min || players.length > seats.max) {
    const range = seats.min === seats.max ? seats.min : `${seats.min} to ${seats.max}`;
    return `The game takes ${range} players, not ${players.length}`;
  }
  const issue = v.safeParse(rulesSchema, rules).issues?.[0];
  if (!issue) return undefined;
  if (!issue.path) return "The rules must be an object";
  const key = JSON.stringify(issue.path[0].key);
  if (issue.type !== "strict_object") return `The rule ${key} ${issue.message}`;
  return `There is no rule ${key}. The rules are ${Object.keys(v.parse(rulesSchema, {})).join(", ")}`;
}
