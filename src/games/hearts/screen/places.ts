import type { CSSProperties } from "react";
import type { Seat } from "../../../../machines/match/game.ts";

/** A seat's plate, from -1 to 1 across and down the table; then its card, in card widths from the middle. */
type SeatSpot = readonly [x: number, y: number, cardX: number, cardY: number];

/** For each size of table, from the near seat round to the left. No card covers another. */
// oxfmt-ignore
const PLACES: Readonly<Record<number, readonly SeatSpot[]>> = {
  3: [[0, 1, 0, 0.76], [-1, -0.72, -0.6, -0.76], [1, -0.72, 0.6, -0.76]],
  4: [[0, 1, 0, 0.76], [-1, 0, -1.1, 0], [0, -1, 0, -0.76], [1, 0, 1.1, 0]],
  5: [[0, 1, 0, 0.86], [-1, 0.2, -1.1, 0.68], [-0.55, -1, -0.57, -0.84], [0.55, -1, 0.57, -0.84], [1, 0.2, 1.1, 0.68]],
  6: [[0, 1, 0, 0.88], [-1, 0.42, -1.1, 0.75], [-1, -0.52, -1.1, -0.75], [0, -1, 0, -0.88], [1, -0.52, 1.1, -0.75], [1, 0.42, 1.1, 0.75]],
};

/** Gives a seat's place to the style sheet. */
export type PlaceOf = (seat: Seat) => CSSProperties;

export const placesFrom =
  (near: Seat, seats: number): PlaceOf =>
  (seat) => {
    const [x, y, cardX, cardY] = PLACES[seats]![(seat - near + seats) % seats]!;
    return { "--x": x, "--y": y, "--card-x": cardX, "--card-y": cardY } as CSSProperties;
  };
