import type { CardName } from "../../machines/cards/card.ts";
import type { Game } from "../../machines/match/game.ts";
import type { GameBots } from "../bots/bot.ts";
import type { Imagine } from "../bots/imagine.ts";
import type { BotCheck } from "./bot-check.ts";

/** What the home page says of a game before its code has loaded. */
export interface Listing {
  readonly title: string;
  readonly blurb: string;
  readonly cards: readonly CardName[];
}

/**
 * What a game brings. Only `game` is needed, and each part loads when it is first used. The page
 * finds `screen/index.ts` beside these for itself, so that no worker or command carries a screen.
 */
export interface GameParts {
  readonly game: () => Promise<{ game: Game }>;
  readonly listing?: Listing;
  /** All that the `general` bot needs in order to play. */
  readonly imagine?: () => Promise<{ imagine: Imagine }>;
  /** The levels from `easy` up, which also give hints and reviews. */
  readonly bots?: () => Promise<{ bots: GameBots }>;
  /** What the arena counts besides scores and wins. */
  readonly measures?: () => Promise<{ measures: unknown }>;
  /** The positions that `gander check-bot` tries. */
  readonly botChecks?: () => Promise<{ botChecks: readonly BotCheck[] }>;
  /** Without these, paths are generated from shuffled deals alone. */
  readonly pathHints?: () => Promise<{ hints: unknown }>;
}
