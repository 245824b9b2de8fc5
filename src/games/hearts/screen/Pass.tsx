import type { ReactNode } from "react";
import { PASS_SIZE, receiverOf } from "../../../../machines/hearts/rules/deal.ts";
import { Button, Icon } from "../../../statecharts/controls/Button.tsx";
import { Card } from "../../../ui/Card.tsx";
import type { PlaceOf } from "./places.ts";
import type { HeartsProps } from "./props.ts";
import { cardsToChoose } from "./wording.ts";

/** The button that passes, in the middle of the table, and the passed cards on their way. */
export function Pass({
  view,
  players,
  act,
  can,
  placeOf,
}: HeartsProps & { placeOf: PlaceOf }): ReactNode {
  const { phase, direction, passed, seat, trick, tricks } = view;
  const isReady = can({ type: "CONFIRM" });
  const wanted = cardsToChoose(view);
  return (
    <>
      {phase === "passing" && (
        <div className="passing">
          <Icon name={direction} />
          {act && (
            <>
              <span className="slots" aria-hidden>
                {Array.from({ length: PASS_SIZE }, (_slot, slot) => (
                  <i key={slot} data-filled={slot < PASS_SIZE - wanted} />
                ))}
              </span>
              <Button
                look={isReady ? "primary" : undefined}
                data-next={isReady}
                onClick={() => act({ type: "CONFIRM" })}
              >
                Pass {direction}
              </Button>
            </>
          )}
        </div>
      )}
      {seat !== null && passed.length > 0 && tricks.length + trick.cards.length === 0 && (
        <div
          key={seat}
          className="passed"
          style={placeOf(receiverOf(seat, direction, players.length))}
        >
          {passed.map((card) => (
            <span key={card}>
              <Card card={card} motionId={card} />
            </span>
          ))}
        </div>
      )}
    </>
  );
}
