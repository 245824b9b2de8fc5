import * as v from "valibot";
import { oneOf, wholeNumber, yesOrNo } from "../../match/match.ts";

export const SEATS = { min: 2, max: 2, usual: 2 } as const;

export interface GanderpokeRules {
  readonly rounds: number;
  readonly jokerInSquare: "wild" | "blank";
  readonly aceLow: boolean;
  readonly needCombination: boolean;
}

export const rulesSchema: v.GenericSchema<object, GanderpokeRules> = v.strictObject({
  rounds: v.optional(wholeNumber(1, 99), 3),
  jokerInSquare: v.optional(oneOf(["wild", "blank"]), "wild"),
  aceLow: v.optional(yesOrNo, false),
  needCombination: v.optional(yesOrNo, true),
});

export const DEFAULT_RULES: GanderpokeRules = v.parse(rulesSchema, {});
