import { type Card, JOKER, rankOf, RANKS, STANDARD_PACK } from "../../cards/card.ts";
import type { DealtCards } from "../../match/game.ts";

export const COLUMNS = ["a", "b", "c", "d", "e"] as const;
export const ROWS = ["1", "2", "3", "4", "5"] as const;

export type CellName = `${(typeof COLUMNS)[number]}${(typeof ROWS)[number]}`;
/** An index into `CELLS`. */
export type Cell = number;
/** Bit `i` stands for cell `i`. */
export type CellSet = number;

/** Row by row from the top left. */
export const CELLS: readonly CellName[] = ROWS.flatMap((row) =>
  COLUMNS.map((column) => `${column}${row}` as const),
);
export const ALL_CELLS: CellSet = (1 << CELLS.length) - 1;

const cellsByName = new Map(CELLS.map((name, cell) => [name, cell]));

export const cellNamed = (name: CellName): Cell => cellsByName.get(name)!;
export const isCellName = (text: string): text is CellName => cellsByName.has(text as CellName);
export const hasCell = (cells: CellSet, cell: Cell): boolean => ((cells >> cell) & 1) === 1;

export const lineName = (line: number): string =>
  line < ROWS.length ? `row ${ROWS[line]}` : `column ${COLUMNS[line - ROWS.length]}`;

/** The five rows from the top, then the five columns from the left. */
export const LINES: readonly (readonly Cell[])[] = [
  ...ROWS.map((_row, row) => COLUMNS.map((_column, column) => row * 5 + column)),
  ...COLUMNS.map((_column, column) => ROWS.map((_row, row) => row * 5 + column)),
];

/** Five to ace in four suits. */
export const ORDINARY_CARDS: readonly Card[] = STANDARD_PACK.filter(
  (card) => rankOf(card) >= RANKS.indexOf("5"),
);
export const PACK: readonly Card[] = [...ORDINARY_CARDS, JOKER];
export const HAND_SIZE = 8;

export const layOut = (pack: readonly Card[]): DealtCards & { piles: { square: Card[] } } => ({
  piles: { square: pack.slice(0, CELLS.length) },
  hands: [pack.slice(CELLS.length, -HAND_SIZE), pack.slice(-HAND_SIZE)],
});
