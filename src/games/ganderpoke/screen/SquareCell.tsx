import { memo, type ReactNode } from "react";
import type { CardName } from "../../../../machines/cards/card.ts";
import { type Cell, CELLS } from "../../../../machines/ganderpoke/rules/square.ts";
import { Card, spokenCard } from "../../../ui/Card.tsx";

interface CellProps {
  readonly cell: Cell;
  readonly card: CardName | null;
  /** The face-down card, for someone who may see every card. */
  readonly exposed: CardName | null | undefined;
  /** Differs for each card that comes to lie here. */
  readonly arrival: string;
  readonly from: string;
  readonly isGap: boolean;
  readonly isLast: boolean;
  readonly isLegal: boolean;
  readonly isHinted: boolean;
  readonly isDim: boolean;
  readonly isTabStop: boolean;
  readonly isNext: boolean;
}

export const SquareCell = memo(function SquareCell(props: CellProps): ReactNode {
  const { cell, card, exposed, arrival, isGap, isLast, isLegal } = props;
  const name = CELLS[cell]!;
  const content = card ? spokenCard(card) : `face down${exposed ? `, ${spokenCard(exposed)}` : ""}`;
  return (
    <div role="gridcell">
      <button
        type="button"
        className="cell"
        aria-label={`${name}, ${isGap ? "gap" : content}`}
        aria-description={[isLegal && "can be taken", isLast && "last move"]
          .filter(Boolean)
          .join(", ")}
        tabIndex={props.isTabStop ? 0 : -1}
        data-anchor={name}
        data-next={props.isNext}
        data-legal={isLegal}
        data-last={isLast}
        data-hinted={props.isHinted}
        data-exposed={Boolean(exposed)}
        data-dim={props.isDim}
      >
        {!isGap && (
          <Card key={arrival} card={exposed ?? card} motionId={card ?? arrival} from={props.from} />
        )}
      </button>
    </div>
  );
});
