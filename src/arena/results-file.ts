// A results file is JSON lines: a header, and then each set in order. More such pieces may follow.
import * as v from "valibot";
import { wholeNumber } from "../../machines/match/house-rules.ts";
import { GAME_IDS } from "../games/load.ts";
import { MAX_SETS, type Plan, type Span } from "./plan.ts";
import type { SetResult } from "./results.ts";

const FORMAT = 1;

/** How every header begins. */
export const HEADER_OPENING = `{"arena":${FORMAT},`;

/** The SHA-256 of each file that the bots' specs name. */
export type BotFingerprints = Readonly<Record<string, string>>;

export interface Header extends Span {
  readonly plan: Plan;
  readonly sources: BotFingerprints;
}

export const headerSchema: v.GenericSchema<unknown, Header> = v.object({
  arena: v.literal(FORMAT),
  plan: v.object({
    game: v.picklist(GAME_IDS),
    bots: v.pipe(
      v.array(
        v.object({
          name: v.string(),
          spec: v.string(),
          copies: wholeNumber(1, 1000),
          isField: v.optional(v.boolean()),
        }),
      ),
      v.nonEmpty(),
    ),
    seats: wholeNumber(1, 99),
    rules: v.record(v.string(), v.unknown()),
    unit: v.picklist(["deals", "matches"]),
    sets: wholeNumber(1, MAX_SETS),
    seed: v.string(),
    untilDecided: v.optional(v.boolean()),
    variants: v.optional(v.pipe(v.array(v.record(v.string(), v.unknown())), v.nonEmpty())),
  }),
  start: wholeNumber(0, MAX_SETS),
  end: wholeNumber(0, MAX_SETS),
  sources: v.optional(v.record(v.string(), v.string()), {}),
});

export const headerLine = (header: Header): string =>
  `${JSON.stringify({ arena: FORMAT, ...header })}\n`;

export const setLine = (result: SetResult): string => `${JSON.stringify(result)}\n`;

/** A file that both know, and that differs. */
export const changedSource = (
  earlier: BotFingerprints,
  later: BotFingerprints,
): string | undefined =>
  Object.keys(earlier).find((file) => file in later && earlier[file] !== later[file]);
