import "./hand.css";
import { type CSSProperties, type ReactNode, useState } from "react";
import type { CardName } from "../../../../machines/cards/card.ts";
import { giverTo } from "../../../../machines/hearts/rules/deal.ts";
import { Card, spokenCard } from "../../../ui/Card.tsx";
import { moveFocus, useFocusOnNext } from "../../../ui/focus.ts";
import { inHandOrder } from "./cards.ts";
import type { HeartsProps } from "./props.ts";

/** A narrow screen fits this many cards to a row, each wide enough for a thumb. */
const LONGEST_NARROW_ROW = 9;

export function Hand({ view, players, act, can, legal, hinted }: HeartsProps): ReactNode {
  const { phase, chosen, received, seat, direction } = view;
  const cards = inHandOrder(view.hand);
  const isPassing = phase === "passing";
  const isReadyToPass = can({ type: "CONFIRM" });
  // In a pass any card will do, unless the chart says otherwise.
  const isMarking = legal.length > 0 && (!isPassing || legal.length < cards.length);
  const fresh = view.tricks.length === 0 ? received : [];

  const isJustDealt = view.tricks.length + view.trick.cards.length + view.passed.length === 0;
  const origin = isJustDealt ? "dealer" : `seat${seat}`;

  const [focused, setFocused] = useState<CardName | null>(null);
  const choices = cards.filter((card) => legal.includes(card));
  const next = choices.find((card) => card === focused) ?? choices[0];
  const tabStop = cards.find((card) => card === focused) ?? next ?? cards[0];
  useFocusOnNext(`${legal.length > 0} ${isReadyToPass} ${cards.length}`);

  function pick(card: CardName): void {
    if (!isPassing) act?.({ type: "PLAY", card });
    else act?.({ type: can({ type: "UNCHOOSE", card }) ? "UNCHOOSE" : "CHOOSE", card });
  }

  const curve = Math.min(1.2, 13 / cards.length);
  const rows = Math.ceil(cards.length / LONGEST_NARROW_ROW);
  const sizes = { "--cards": cards.length, "--narrow-row": Math.ceil(cards.length / rows) };
  return (
    <div className="own-cards">
      <div
        role="toolbar"
        aria-label="Your hand"
        tabIndex={-1}
        style={sizes as CSSProperties}
        onKeyDown={(event) => moveFocus(event, cards.length)}
      >
        {cards.map((card, place) => {
          const isLegal = isMarking ? choices.includes(card) : undefined;
          const isFresh = fresh.includes(card);
          const notes = [
            isLegal && `can be ${isPassing ? "passed" : "played"}`,
            isFresh && "just received",
          ];
          return (
            <button
              type="button"
              key={card}
              aria-label={spokenCard(card)}
              aria-description={notes.filter(Boolean).join(", ")}
              aria-pressed={isPassing ? chosen.includes(card) : undefined}
              tabIndex={card === tabStop ? 0 : -1}
              data-next={card === next && !isReadyToPass}
              data-legal={isLegal}
              data-fresh={isFresh}
              data-hinted={hinted.includes(card)}
              onFocus={() => card === tabStop || setFocused(card)}
              onClick={() => pick(card)}
            >
              <span style={{ "--turn": (place - (cards.length - 1) / 2) * curve } as CSSProperties}>
                <Card
                  card={card}
                  motionId={card}
                  from={isFresh ? `seat${giverTo(seat!, direction, players.length)}` : origin}
                />
              </span>
            </button>
          );
        })}
      </div>
    </div>
  );
}
