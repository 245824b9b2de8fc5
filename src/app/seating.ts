import type { Seat } from "../../machines/match/game.ts";
import type { Session } from "./session.ts";

const BOT_NAMES = ["Greylag", "Brent", "Barnacle", "Nene", "Embden", "Pilgrim"];

/** The name of a seat that nobody has named. The computer's players are geese. */
export const usualName = (seat: Seat, bot: string | null): string =>
  bot ? BOT_NAMES[seat]! : `Player ${seat + 1}`;

export function begin(
  { table, act }: Session,
  bots: readonly (string | null)[],
  players: readonly string[] = bots.map((bot, seat) => usualName(seat, bot)),
  rules: object = {},
): void {
  table.send({ type: "SEAT_BOTS", bots });
  act({ type: "BEGIN", players, rules });
}
