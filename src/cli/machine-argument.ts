import { Argument, InvalidArgumentError } from "commander";
import { GAME_IDS, type GameId } from "../games/load.ts";

export type BuiltInName = GameId | "table";

export const BUILT_IN_NAMES: readonly BuiltInName[] = [...GAME_IDS, "table"];

export const isBuiltIn = (text: string): text is BuiltInName =>
  BUILT_IN_NAMES.includes(text as BuiltInName);

const CHOICES = `${BUILT_IN_NAMES.join(", ")}, or a module that exports an XState 5 machine, as FILE or FILE#NAME`;

export const machineArgument = (): Argument =>
  new Argument("<machine>", CHOICES).argParser((text) => {
    if (isBuiltIn(text) || /[./\\]/.test(text)) return text;
    throw new InvalidArgumentError(`It must be ${CHOICES}.`);
  });
