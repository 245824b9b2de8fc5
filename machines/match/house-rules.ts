import * as v from "valibot";
import type { RuleField } from "./game.ts";
import { oneOf } from "./match.ts";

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
    if (wording.label) return { ...wording, key, label: wording.label };
    throw new Error(
      `The rule "${key}" of ${game} has no label. Write it as rule("Its label", schema, default)`,
    );
  });
}
