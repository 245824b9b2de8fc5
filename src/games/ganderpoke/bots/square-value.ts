import { type Card, JOKER } from "../../../../machines/cards/card.ts";
import { valueLine } from "../../../../machines/ganderpoke/rules/scoring.ts";
import { type Cell, LINES } from "../../../../machines/ganderpoke/rules/square.ts";
import type { Position } from "./position.ts";

/** Cells not yet showing add about this much to a line, times the root of their number. */
const PROMISE = 0.38;
/** What a wild Joker usually adds to its row and column together. */
const WILD_JOKER = 3;

/** Estimates the square's final value, given the card laid in a cell; null lays one face down. */
export function squareForecast({
  square,
  rules,
}: Position): (cell: Cell, card: Card | null) => number {
  const worthOf = (cards: readonly Card[]): number =>
    valueLine(cards, rules).points + PROMISE * Math.sqrt(5 - cards.length);
  const showing = LINES.map((cells) =>
    cells.map((cell) => square[cell] ?? null).filter((card) => card !== null),
  );
  const worths = showing.map(worthOf);
  const total = worths.reduce((sum, worth) => sum + worth);
  const linesThrough = square.map((_card, cell) =>
    [...LINES.keys()].filter((line) => LINES[line]!.includes(cell)),
  );
  const jokerAt = square.indexOf(JOKER);
  const blanks = square.filter((card) => card === null).length;

  const changes = new Map<number, number>();
  function change(line: number, removed: Card | null, added: Card | null): number {
    const key = (line << 16) | ((removed ?? 0) << 8) | (added ?? 0);
    if (!changes.has(key)) {
      const cards = showing[line]!.filter((card) => card !== removed);
      changes.set(key, worthOf(added === null ? cards : [...cards, added]) - worths[line]!);
    }
    return changes.get(key)!;
  }

  return (cell, card) => {
    const isJokerOut = card !== JOKER && (jokerAt < 0 || jokerAt === cell);
    const isFull = card !== null && blanks === 1 && square[cell] === null;
    let value = total + (isJokerOut && !isFull && rules.jokerInSquare === "wild" ? WILD_JOKER : 0);
    for (const line of linesThrough[cell]!) value += change(line, square[cell] ?? null, card);
    return value;
  };
}
