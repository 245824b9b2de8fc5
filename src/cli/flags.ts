import { Argument, InvalidArgumentError } from "commander";
import * as v from "valibot";
import { wholeNumber } from "../../machines/match/match.ts";
import { GAME_IDS } from "../games/load.ts";

export const gameArgument = (): Argument => new Argument("<game>", "the game").choices(GAME_IDS);

export function wholeNumberFrom(min: number, max: number): (text: string) => number {
  return (text) => {
    const result = v.safeParse(wholeNumber(min, max), text.trim() === "" ? NaN : Number(text));
    if (!result.success) throw new InvalidArgumentError(`It ${result.issues[0].message}.`);
    return result.output;
  };
}
