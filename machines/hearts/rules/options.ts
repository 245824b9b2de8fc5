import * as v from "valibot";
import { choiceRule, oneOf, rule, wholeNumber, yesOrNo } from "../../match/house-rules.ts";

export const DIRECTIONS = ["left", "right", "across", "hold"] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const SEATS = { min: 3, max: 6, usual: 4 } as const;

const NOT_A_CYCLE = "must be a list of one or more directions";

export const rulesSchema = v.strictObject({
  target: rule("Target score", wholeNumber(1, 1000), 100),
  passing: rule<readonly Direction[]>(
    { label: "Passing", help: "A word for each hand in the cycle: left, right, across or hold." },
    v.pipe(v.array(oneOf(DIRECTIONS), NOT_A_CYCLE), v.nonEmpty(NOT_A_CYCLE)),
    DIRECTIONS,
  ),
  moon: choiceRule("Shooting the moon", { subtract: "Shooter −26", add: "Others +26" }),
  queenLeadsFreely: rule("The queen may be led at any time", yesOrNo, false),
  queenBreaksHearts: rule("The queen breaks hearts", yesOrNo, true),
  jackOfDiamonds: rule("The jack of diamonds scores −10", yesOrNo, false),
});

export type HeartsRules = Readonly<v.InferOutput<typeof rulesSchema>>;

export const DEFAULT_RULES: HeartsRules = v.parse(rulesSchema, {});
