import "./trick.css";
import type { ReactNode } from "react";
import type { TrickView } from "../../../../machines/hearts/context.ts";
import type { Seat } from "../../../../machines/match/game.ts";
import { Card, spokenCard } from "../../../ui/Card.tsx";
import { playsIn } from "./cards.ts";
import type { PlaceOf } from "./places.ts";
import type { HeartsProps } from "./props.ts";

/** The cards in the middle. The trick before stays, unseen, so that it can slide to its winner. */
export function Trick({ view, players, placeOf }: HeartsProps & { placeOf: PlaceOf }): ReactNode {
  const { tricks, phase } = view;
  const last = tricks.at(-1);

  function draw(trick: TrickView, key: number, winner: Seat | null, isGone: boolean): ReactNode {
    return (
      <ol
        key={key}
        className="trick"
        aria-label="Trick"
        aria-hidden={isGone}
        style={winner === null ? undefined : placeOf(winner)}
      >
        {playsIn(trick, players.length).map(({ seat, card }) => (
          <li key={card} style={placeOf(seat)} data-wins={seat === winner}>
            <Card card={card} motionId={isGone ? undefined : card} from={`seat${seat}`} />
            {seat === trick.leader && <small aria-hidden>led</small>}
            <span className="visually-hidden">
              {players[seat]}: {spokenCard(card)}
            </span>
          </li>
        ))}
      </ol>
    );
  }

  return [
    last && draw(last, tricks.length - 1, last.winner, phase !== "trickTaken"),
    phase === "playing" && draw(view.trick, tricks.length, null, false),
  ];
}
