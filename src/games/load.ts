import type { Game } from "../../machines/match/game.ts";
import { RecordError } from "../../machines/record/record.ts";
import { capitalised } from "../../machines/words.ts";
import { type GameBots, type Level, LEVELS } from "../bots/bot.ts";
import type { Imagine } from "../bots/imagine.ts";
import { missingNames } from "../statecharts/outline/missing.ts";
import { type BotCheck, PLAIN_CHECKS } from "./bot-check.ts";
import * as games from "./index.ts";
import { type GameMeasures, NO_MEASURES } from "./measures.ts";
import type { GameParts, Listing } from "./parts.ts";

export type GameId = keyof typeof games;

export const GAME_IDS = Object.keys(games) as GameId[];

/** Throws a `RecordError` if there is no such game, since ids come from records. */
export function partsOf(id: string): GameParts {
  if (GAME_IDS.includes(id as GameId)) return (games as Record<string, GameParts>)[id]!;
  throw new RecordError(`"game" must be ${GAME_IDS.map((known) => `"${known}"`).join(" or ")}`);
}

export async function loadGame(id: string): Promise<Game> {
  const game = (await partsOf(id).game?.())?.game;
  if (game?.id !== id) {
    throw new Error(`src/games/${id}/index.ts must bring a part "game", whose id is "${id}"`);
  }
  const [misspelt] = missingNames(game.machine);
  if (misspelt) throw new Error(`${game.title}: ${misspelt.message.replace(/\.$/, "")}`);
  return game;
}

export async function loadBots(id: string): Promise<GameBots> {
  const { bots } = partsOf(id);
  if (bots) return (await bots()).bots;
  throw lacking(id, "bots");
}

export async function loadImagine(id: string): Promise<Imagine> {
  const { imagine } = partsOf(id);
  if (imagine) return (await imagine()).imagine;
  throw lacking(id, "imagine");
}

function lacking(id: string, part: keyof GameParts): RecordError {
  const levels = levelsOf({ id }).join(", ");
  return new RecordError(
    `The built-in bots for ${id} are ${levels}: src/games/${id}/index.ts brings no part "${part}"`,
  );
}

/** The built-in bots that can play a game. */
export function levelsOf({ id }: Pick<Game, "id">): readonly Level[] {
  const { imagine, bots } = partsOf(id);
  return LEVELS.filter((level) => level === "random" || (level === "general" ? imagine : bots));
}

export const listingOf = (id: string): Listing =>
  partsOf(id).listing ?? {
    title: capitalised(id),
    blurb: "",
    cards: ["AC", "AD", "AS", "AH"],
  };

export const loadMeasures = async (id: string): Promise<GameMeasures> =>
  ((await partsOf(id).measures?.())?.measures as GameMeasures | undefined) ?? NO_MEASURES;

export const loadBotChecks = async (id: string): Promise<readonly BotCheck[]> =>
  (await partsOf(id).botChecks?.())?.botChecks ?? PLAIN_CHECKS;
