import { Argument, InvalidArgumentError } from "commander";
import * as v from "valibot";
import { wholeNumber } from "../../machines/match/house-rules.ts";
import { GAME_IDS } from "../games/load.ts";

export const gameArgument = (): Argument => new Argument("<game>", "the game").choices(GAME_IDS);

export function wholeNumberFrom(min: number, max: number): (text: string) => number {
  return (text) => {
    const result = v.safeParse(wholeNumber(min, max), text.trim() === "" ? NaN : Number(text));
    if (!result.success) throw new InvalidArgumentError(`It ${result.issues[0].message}.`);
    return result.output;
  };
}

/** A move's place in a record. Both count from 1. */
export interface MoveNumber {
  readonly deal: number;
  readonly move: number;
}

export function moveNumber(text: string): MoveNumber {
  const [, deal = 0, move = 0] = /^\s*(\d{1,6})\s*:\s*(\d{1,6})\s*$/.exec(text)?.map(Number) ?? [];
  if (deal > 0 && move > 0) return { deal, move };
  throw new InvalidArgumentError(
    "It must be a deal and a move, each counted from 1, such as 7:28.",
  );
}
