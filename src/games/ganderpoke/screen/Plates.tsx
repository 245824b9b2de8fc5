import type { ReactNode } from "react";
import { Icon } from "../../../statecharts/controls/Button.tsx";
import { Card, MiniCards } from "../../../ui/Card.tsx";
import { PlayerName } from "../../../ui/PlayerName.tsx";
import type { GanderpokeProps } from "./props.ts";

const EIGHT = [0, 1, 2, 3, 4, 5, 6, 7];

/** Each player's name, score and role, and the cards that they hold. */
export const Plates = ({ view, players, bots }: GanderpokeProps): ReactNode => (
  <ul className="plates" aria-label="Players">
    {players.map((_name, seat) => (
      <li key={seat} className="plate panel" aria-current={seat === view.toAct}>
        <span className="who">
          <Icon name={bots[seat] ? "bot" : "person"} />
          <PlayerName {...{ players, seat }} />
        </span>
        <span className="total" data-anchor={`seat${seat}`}>
          {view.totals[seat]}
          <span className="visually-hidden"> points</span>
        </span>
        <span className="roles">
          {seat === view.toAct && <span className="badge gold">To play</span>}
          {seat === view.dealer && (
            <span className="badge" data-anchor="dealer">
              Dealer
            </span>
          )}
        </span>
        {view.exposed ? (
          <MiniCards cards={view.exposed.hands[seat]!} />
        ) : (
          <span className="cards backs">
            {EIGHT.map((place) => (
              <Card key={place} card={null} mini />
            ))}
            {seat === view.toAct && view.gap && (
              <span>
                <Card
                  card={null}
                  mini
                  motionId={`taken${view.turns.length}`}
                  from={seat === view.seat ? undefined : view.gap.cell}
                />
              </span>
            )}
          </span>
        )}
      </li>
    ))}
  </ul>
);
