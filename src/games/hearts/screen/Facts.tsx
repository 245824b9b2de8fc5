import type { ReactNode } from "react";
import type { CardName } from "../../../../machines/cards/card.ts";
import { counted } from "../../../../machines/words.ts";
import { Icon } from "../../../statecharts/controls/Button.tsx";
import { Card, MiniCards } from "../../../ui/Card.tsx";
import { inHandOrder } from "./cards.ts";
import type { HeartsProps } from "./props.ts";

const Remembered = ({ label, cards }: { label: string; cards: readonly CardName[] }): ReactNode =>
  cards.length > 0 && (
    <li className="roomy">
      {label} <MiniCards cards={inHandOrder(cards)} />
    </li>
  );

/** What a player at a real table would have to keep in mind. */
export function Facts({ view, rules }: HeartsProps): ReactNode {
  const { direction, broken, remainder, remainderSize, passed, received } = view;
  return (
    <ul className="facts" aria-label="This hand">
      <li>
        <Icon name={direction} />
        {direction === "hold" ? "No pass" : `Pass ${direction}`}
      </li>
      <li
        key={`${broken}`}
        data-broken={broken}
        title={
          broken
            ? "Any card may be led"
            : `${rules.queenLeadsFreely ? "Hearts" : "Penalty cards"} may not be led yet`
        }
      >
        <Icon name={broken ? "broken" : "unbroken"} />
        {broken ? "Hearts broken" : "Hearts not broken"}
      </li>
      {remainderSize > 0 && (
        <li title="The remainder goes to the winner of the first trick">
          <span className="roomy">Remainder</span>
          {remainder ? (
            <MiniCards cards={inHandOrder(remainder)} />
          ) : (
            <span
              className="cards"
              role="img"
              aria-label={`${counted(remainderSize, "card")} face down`}
            >
              {Array.from({ length: remainderSize }, (_card, place) => (
                <Card key={place} card={null} mini />
              ))}
            </span>
          )}
        </li>
      )}
      <Remembered label="Passed" cards={passed} />
      <Remembered label="Received" cards={received} />
    </ul>
  );
}
