import "./moon.css";
import type { CSSProperties, ReactNode } from "react";
import { nameOf, STANDARD_PACK } from "../../../../machines/cards/card.ts";
import { isPenalty } from "../../../../machines/hearts/rules/play.ts";
import { Card } from "../../../ui/Card.tsx";

const PENALTY_CARDS = STANDARD_PACK.filter(isPenalty).map(nameOf);

/** Night falls, the moon rises, and the fourteen cards fan out around it. */
export const Moon = (): ReactNode => (
  <div className="moon" aria-hidden>
    <i />
    {PENALTY_CARDS.map((card, place) => (
      <span key={card} style={{ "--place": place } as CSSProperties}>
        <Card card={card} />
      </span>
    ))}
  </div>
);
