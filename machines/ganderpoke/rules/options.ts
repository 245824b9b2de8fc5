import * as v from "valibot";
import { choiceRule, rule, wholeNumber, yesOrNo } from "../../match/house-rules.ts";

export const SEATS = { min: 2, max: 2, usual: 2 } as const;

export const rulesSchema = v.strictObject({
  rounds: rule("Number of rounds", wholeNumber(1, 99), 3),
  jokerInSquare: choiceRule("A Joker in the square", { wild: "Is wild", blank: "Is blank" }),
  aceLow: rule("A-5-6-7-8 is a straight", yesOrNo, false),
  needCombination: rule("A hand needs at least a pair to score", yesOrNo, true),
});

export type GanderpokeRules = Readonly<v.InferOutput<typeof rulesSchema>>;

export const DEFAULT_RULES: GanderpokeRules = v.parse(rulesSchema, {});
