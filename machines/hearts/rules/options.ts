import * as v from "valibot";
import { oneOf, wholeNumber, yesOrNo } from "../../match/match.ts";

export const DIRECTIONS = ["left", "right", "across", "hold"] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const SEATS = { min: 3, max: 6, usual: 4 } as const;

export interface HeartsRules {
  readonly target: number;
  readonly passing: readonly Direction[];
  readonly moon: "subtract" | "add";
  readonly queenLeadsFreely: boolean;
  readonly queenBreaksHearts: boolean;
  readonly jackOfDiamonds: boolean;
}

const NOT_A_CYCLE = "must be a list of one or more directions";

export const rulesSchema: v.GenericSchema<object, HeartsRules> = v.strictObject({
  target: v.optional(wholeNumber(1, 1000), 100),
  passing: v.optional(v.pipe(v.array(oneOf(DIRECTIONS), NOT_A_CYCLE), v.nonEmpty(NOT_A_CYCLE)), [
    ...DIRECTIONS,
  ]),
  moon: v.optional(oneOf(["subtract", "add"]), "subtract"),
  queenLeadsFreely: v.optional(yesOrNo, false),
  queenBreaksHearts: v.optional(yesOrNo, true),
  jackOfDiamonds: v.optional(yesOrNo, false),
});

export const DEFAULT_RULES: HeartsRules = v.parse(rulesSchema, {});
