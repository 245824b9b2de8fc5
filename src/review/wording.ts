import { isCardName } from "../../machines/cards/card.ts";
import { showCard } from "../../machines/cards/notation.ts";
import type { Game, GameSnapshot, Move } from "../../machines/match/game.ts";
import { capitalised, joined } from "../../machines/words.ts";
import type { Scale } from "../bots/bot.ts";
import type { Fault, Grade } from "./verdict.ts";

export const GRADE_WORDS: Readonly<Record<Grade, string>> = {
  same: "Expert’s choice",
  close: "Good",
  unclear: "Too close to call",
  inaccuracy: "Inaccuracy",
  mistake: "Mistake",
  blunder: "Blunder",
};

export const FAULT_PLURALS: Readonly<Record<Fault, string>> = {
  inaccuracy: "Inaccuracies",
  mistake: "Mistakes",
  blunder: "Blunders",
};

/** As in chess, so that colour is never the only sign. */
export const FAULT_SIGNS: Readonly<Record<Fault, string>> = {
  inaccuracy: "?!",
  mistake: "?",
  blunder: "??",
};

export const MEASURE_WORDS: Readonly<Record<Scale["measure"], string>> = {
  lead: "lead",
  penalty: "score",
};

export const showMove = (move: Move): string => (isCardName(move) ? showCard(move) : move);

/** "Take c3", "Pass Q♠ and K♠". A game's move events are named for their verbs. */
export function moveWords(game: Game, before: GameSnapshot, ...moves: readonly Move[]): string {
  const { type } = game.moveEvent(moves[0]!, before);
  return `${capitalised(type.toLowerCase())} ${joined(moves.map(showMove))}`;
}

/** A value as the score sheet would show it: a lead with its sign, a penalty as points taken. */
export function valueWords(value: number, { measure }: Scale, digits = 1): string {
  const format = new Intl.NumberFormat("en-GB", {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    signDisplay: measure === "lead" ? "exceptZero" : "negative",
  });
  return format.format(measure === "lead" ? value : -value).replace("-", "−");
}
