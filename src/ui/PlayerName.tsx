import type { ReactNode } from "react";
import type { Seat } from "../../machines/match/game.ts";

/** This much of a name always shows. */
const SHOWN_LETTERS = 3;

/** A name in two parts: the beginning that it shares with another, and what tells it apart. */
export function nameParts(players: readonly string[], seat: Seat): [string, string] {
  const letters = Array.from(players[seat]!);
  const others = players.toSpliced(seat, 1).map((other) => other.toLowerCase());
  const isShared = (length: number): boolean =>
    others.some((other) => other.startsWith(letters.slice(0, length).join("").toLowerCase()));
  const unshared = letters.findIndex((_letter, place) => !isShared(place + 1));
  const cut = unshared < 0 ? letters.length - 1 : unshared;
  if (cut < SHOWN_LETTERS) return ["", players[seat]!];
  return [letters.slice(0, cut).join(""), letters.slice(cut).join("")];
}

/** A name that is cut to fit, but never so that two look alike. */
export function PlayerName(props: { players: readonly string[]; seat: Seat }): ReactNode {
  const [shared, own] = nameParts(props.players, props.seat);
  return (
    <span className="player-name" title={shared + own} translate="no">
      {shared && <span className="shared">{shared}</span>}
      <span>{own}</span>
    </span>
  );
}
