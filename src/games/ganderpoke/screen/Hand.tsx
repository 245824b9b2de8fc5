import { type ReactNode, useState } from "react";
import type { CardName } from "../../../../machines/cards/card.ts";
import type { GanderpokeEvent } from "../../../../machines/ganderpoke/events.ts";
import { Card, spokenCard } from "../../../ui/Card.tsx";
import { moveFocus } from "../../../ui/focus.ts";
import { ENDS } from "./fives.ts";
import type { GanderpokeProps } from "./props.ts";
import type { BestFives } from "./worth-so-far.ts";

interface HandProps extends GanderpokeProps {
  readonly cards: readonly CardName[];
  readonly best: BestFives | null;
  readonly eventFor: (card: CardName) => GanderpokeEvent;
}

export function Hand({ view, act, can, hinted, cards, best, eventFor }: HandProps): ReactNode {
  const { gap, chosen } = view;
  const taken = gap?.taken ?? null;
  const [focused, setFocused] = useState<CardName | null>(null);
  const choices = cards.filter((card) => can(eventFor(card)));
  const candidates = choices.length > 0 ? choices : cards;
  const tabStop =
    [focused, taken].find((card) => card && candidates.includes(card)) ?? candidates[0];

  return (
    <div
      className="hand"
      role="toolbar"
      aria-label="Your hand"
      tabIndex={-1}
      onKeyDown={(event) => moveFocus(event, cards.length)}
    >
      {cards.map((card) => {
        const ends = ENDS.filter((end) => best?.[end].cards.includes(card));
        const isLegal = choices.includes(card);
        const notes = [
          isLegal && "can be laid",
          card === taken && "just taken",
          ...ends.map((end) => `in your best ${end}`),
        ];
        return (
          <button
            type="button"
            key={card}
            aria-label={spokenCard(card)}
            aria-description={notes.filter(Boolean).join(", ")}
            aria-pressed={card === chosen}
            tabIndex={card === tabStop ? 0 : -1}
            data-next={isLegal && !chosen && card === tabStop}
            data-legal={choices.length > 0 ? isLegal : undefined}
            data-ends={ends.join(" ")}
            data-taken={card === taken}
            data-hinted={hinted.includes(card)}
            onFocus={() => card === tabStop || setFocused(card)}
            onClick={() => act?.(eventFor(card))}
          >
            <span className="holder">
              <Card card={card} motionId={card} from={card === taken ? gap!.cell : undefined} />
            </span>
          </button>
        );
      })}
    </div>
  );
}
