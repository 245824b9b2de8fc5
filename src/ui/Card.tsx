import { memo, type ReactNode } from "react";
import { cardNamed, type CardName, rankOf, SUIT_WORDS, suitOf } from "../../machines/cards/card.ts";
import { showCard } from "../../machines/cards/notation.ts";

const RANK_WORDS = "2 3 4 5 6 7 8 9 10 jack queen king ace".split(" ");

/** A card as a screen reader should say it: "queen of spades". */
export function spokenCard(name: CardName): string {
  const card = cardNamed(name);
  return name === "JK" ? "Joker" : `${RANK_WORDS[rankOf(card)]} of ${SUIT_WORDS[suitOf(card)]}`;
}

interface CardProps {
  /** Null draws the back. */
  readonly card: CardName | null;
  readonly mini?: boolean;
  /** Degrees clockwise. */
  readonly turn?: number;
  /** Lets `useCardMotion` follow this card between renders. A back's id must not name its card. */
  readonly motionId?: string | undefined;
  /** The `data-anchor` that it flies in from when it first appears. */
  readonly from?: string | undefined;
}

/** A picture only: whatever holds it gives the name. */
export const Card = memo(function Card({ card, mini, turn, motionId, from }: CardProps): ReactNode {
  const isJoker = card === "JK";
  return (
    <span
      className={`card${card ? "" : " back"}${mini ? " mini" : ""}`}
      style={turn ? { rotate: `${turn}deg` } : undefined}
      aria-hidden
      translate="no"
      data-rank={isJoker ? "joker" : card?.[0]}
      data-suit={isJoker ? undefined : card?.[1]}
      data-motion={motionId}
      data-from={from}
    >
      {card && !isJoker ? showCard(card).replace(/.$/, "\n$&") : null}
    </span>
  );
});

/** A row of small cards, read out as a list. */
export const MiniCards = ({ cards }: { cards: readonly CardName[] }): ReactNode => (
  <span className="cards" role="img" aria-label={cards.map(spokenCard).join(", ")}>
    {cards.map((card) => (
      <Card key={card} card={card} mini />
    ))}
  </span>
);
