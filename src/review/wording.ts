import { isCardName } from "../../machines/cards/card.ts";
import { showCard } from "../../machines/cards/notation.ts";
import type { Game, GameSnapshot, Move } from "../../machines/match/game.ts";
import { capitalised, joined } from "../../machines/words.ts";
import type { Prospects, Scale } from "../bots/bot.ts";
import type { Decision } from "./decisions.ts";
import type { SeatSummary } from "./summary.ts";
import { asScored, type Fault, FAULTS, type Grade, NO_CHANCE } from "./verdict.ts";

export const GRADE_WORDS: Readonly<Record<Grade, string>> = {
  same: "Expert’s choice",
  forMatch: "Plays for the match",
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

const showMove = (move: Move): string => (isCardName(move) ? showCard(move) : move);

/** "Take c3", "Pass Q♠ and K♠". A game's move events are named for their verbs. */
export function moveWords(game: Game, before: GameSnapshot, moves: readonly Move[]): string {
  const { type } = game.moveEvent(moves[0]!, before);
  return `${capitalised(type.toLowerCase())} ${joined(moves.map(showMove))}`;
}

/** An appraisal's points as the score sheet would show them: a lead has its sign. */
export function pointsWords(points: number, scale: Scale, digits = 1): string {
  const format = new Intl.NumberFormat("en-GB", {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    signDisplay: scale.measure === "lead" ? "exceptZero" : "negative",
  });
  return format.format(asScored(points, scale)).replace("-", "−");
}

export const chanceWords = (chance: number): string => `${Math.round(100 * chance)}%`;

/** Each part of a cost in its own unit, leaving out one that rounds to nothing. */
export const costParts = ({ points, chance }: Prospects): string[] => [
  ...(points >= 0.05 ? [`${points.toFixed(1)} points`] : []),
  ...(chance >= NO_CHANCE ? [`${chanceWords(chance)} chance`] : []),
];

/** "2 blunders and 1 inaccuracy". */
export function faultWords({ faults }: SeatSummary): string {
  const parts = FAULTS.toReversed().flatMap((fault) => {
    const { length } = faults.filter(({ verdict }) => verdict.grade === fault);
    return length === 0
      ? []
      : `${length} ${length > 1 ? FAULT_PLURALS[fault].toLowerCase() : fault}`;
  });
  return joined(parts) || "no faults";
}

/** "Hand 7, move 28". */
export const placeWords = (game: Game, { deal, move }: Decision): string =>
  `${capitalised(game.dealNoun)} ${deal}, move ${move}`;
