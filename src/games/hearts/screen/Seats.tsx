import "./seats.css";
import { memo, type ReactNode } from "react";
import type { CardName } from "../../../../machines/cards/card.ts";
import { Icon } from "../../../statecharts/controls/Button.tsx";
import { Card, MiniCards, spokenCard } from "../../../ui/Card.tsx";
import { PlayerName } from "../../../ui/PlayerName.tsx";
import { inHandOrder, scoringCardsOf } from "./cards.ts";
import type { PlaceOf } from "./places.ts";
import type { HeartsProps } from "./props.ts";
import { signed } from "./wording.ts";

const FAN_DEGREES = 3.3;

/** Backs are all alike and none of them moves, so they tell only how many cards there are. */
const Backs = memo(({ count }: { count: number }) => (
  <span className="held" style={{ rotate: `${((1 - count) / 2) * FAN_DEGREES}deg` }}>
    {Array.from({ length: count }, (_card, place) => (
      <Card key={place} card={null} turn={place * FAN_DEGREES} />
    ))}
  </span>
));

const FaceUp = ({ cards, owner }: { cards: readonly CardName[]; owner: string }): ReactNode => (
  <span
    className="face-up"
    role="img"
    aria-label={`${owner} holds ${cards.map(spokenCard).join(", ") || "nothing"}`}
  >
    {inHandOrder(cards).map((card) => (
      <span key={card}>
        <Card card={card} mini motionId={card} />
      </span>
    ))}
  </span>
);

/** Each player's name, total and points in this hand, and the cards that they hold. */
export function Seats(props: HeartsProps & { placeOf: PlaceOf }): ReactNode {
  const { view, rules, players, bots, placeOf } = props;
  return (
    <ul className="seats" aria-label="Players">
      {players.map((name, seat) => {
        const points = view.points[seat]!;
        const trophies = scoringCardsOf(seat, view, rules).filter((card) => !card.endsWith("H"));
        return (
          <li key={seat} style={placeOf(seat)} aria-current={seat === view.toAct}>
            {!view.exposed && seat !== view.seat && <Backs count={view.handSizes[seat]!} />}
            <div className="nameplate" data-anchor={`seat${seat}`}>
              <span className="name">
                <Icon name={bots[seat] ? "bot" : "person"} />
                <PlayerName {...{ players, seat }} />
              </span>
              <span className="standing">
                {signed(view.totals[seat]!)}
                <span className="visually-hidden"> in all,</span>
              </span>
              <span key={points} className="taken" data-any={points > 0} title="Points this hand">
                {points}
                <span className="visually-hidden"> this hand</span>
              </span>
              {trophies.length > 0 && <MiniCards cards={trophies} />}
            </div>
            {view.exposed && <FaceUp cards={view.exposed.hands[seat]!} owner={name} />}
          </li>
        );
      })}
    </ul>
  );
}
