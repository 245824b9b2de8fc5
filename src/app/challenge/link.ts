import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import * as v from "valibot";
import type { Card } from "../../../machines/cards/card.ts";
import type { Game } from "../../../machines/match/game.ts";
import { optionsProblem } from "../../../machines/match/house-rules.ts";
import { dealsOf, totalsOf } from "../../../machines/match/match.ts";
import type { TableContext } from "../../../machines/table/context.ts";
import { LEVELS } from "../../bots/bot.ts";
import { GAME_IDS, loadGame } from "../../games/load.ts";

const FORMAT = 1;
/** Room for more than 500 deals. */
const MAX_CODE_LENGTH = 50_000;
const MAX_NAME_LENGTH = 40;
/** A card is the character that lies this far on from its place in the game's own pack. */
const FIRST_CHARACTER = "0".charCodeAt(0);

/** A finished match's table and deals, to be played by somebody else. It holds no move. */
export interface Challenge {
  /** All of it as text, for a link or a save. */
  readonly code: string;
  readonly game: Game;
  readonly rules: object;
  readonly bots: readonly (string | null)[];
  readonly packs: readonly (readonly Card[])[];
  /** Who sent it, and how they did. */
  readonly note: string;
}

const contentSchema = v.object({
  format: v.literal(FORMAT),
  game: v.string(),
  rules: v.record(v.string(), v.unknown()),
  bots: v.pipe(
    v.array(v.nullable(v.string())),
    v.check((bots) => bots.filter((bot) => bot === null).length === 1),
  ),
  packs: v.pipe(v.array(v.string()), v.nonEmpty()),
  from: v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)),
  score: v.nullable(v.pipe(v.number(), v.safeInteger())),
});

const DAMAGED = "The challenge link is damaged or cut short. Ask for it to be sent again";
const TOO_NEW = "The challenge link needs a later version of Gander";

type FinishedTable = Pick<TableContext, "game" | "match" | "bots" | "isRevealed">;

export function challengeCode({ game, match, bots, isRevealed }: FinishedTable): string {
  const { context } = match;
  const seat = context.players.findIndex((_name, each) => !bots[each]);
  const content: v.InferInput<typeof contentSchema> = {
    format: FORMAT,
    game: game.id,
    rules: { ...context.rules },
    bots: context.players.map((_name, each) => bots[each] ?? null),
    packs: dealsOf(context).map(({ pack }) =>
      String.fromCharCode(...pack.map((card) => FIRST_CHARACTER + game.pack.indexOf(card))),
    ),
    from: context.players[seat]!.slice(0, MAX_NAME_LENGTH),
    score: isRevealed ? null : totalsOf(context)[seat]!,
  };
  return toBase64url(new TextEncoder().encode(JSON.stringify(content)));
}

function jsonIn(code: string): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(fromBase64url(code)));
  } catch {
    throw new Error(DAMAGED);
  }
}

function packIn(game: Game, text: string): Card[] {
  const pack = Array.from(text, (card) => game.pack[card.charCodeAt(0) - FIRST_CHARACTER]!);
  const isWhole =
    pack.length === game.pack.length && game.pack.every((card) => pack.includes(card));
  if (!isWhole) throw new Error(DAMAGED);
  return pack;
}

/** Throws an error that says what is wrong with the link. */
export async function readChallenge(given: string): Promise<Challenge> {
  if (given.length > MAX_CODE_LENGTH)
    throw new Error("The challenge link is over the limit of 50,000 characters");
  // A link that ends a sentence often takes the sentence's punctuation with it.
  const code = given.replace(/[.,;:!?)]{1,3}$/, "");
  const json = jsonIn(code);
  if (v.is(v.object({ format: v.pipe(v.number(), v.gtValue(FORMAT)) }), json))
    throw new Error(TOO_NEW);
  if (!v.is(contentSchema, json)) throw new Error(DAMAGED);

  const { rules, bots, from, score } = json;
  const isKnown = (name: string | null, known: readonly string[]): boolean =>
    name === null || known.includes(name);
  if (!isKnown(json.game, GAME_IDS) || !bots.every((bot) => isKnown(bot, LEVELS)))
    throw new Error(TOO_NEW);
  const game = await loadGame(json.game);
  const problem = optionsProblem(game, { players: bots.map(String), rules });
  if (problem) throw new Error(`The challenge link cannot be played. ${problem}`);

  const packs = json.packs.map((text) => packIn(game, text));
  const note = score === null ? `From ${from}` : `${from} scored ${score} with these cards`;
  return { code, game, rules, bots, packs, note };
}
