import "./square.css";
import { memo, type ReactNode, type SyntheticEvent, useDeferredValue, useState } from "react";
import type { CardName } from "../../machines/cards/card.ts";
import { sumOfLines } from "../../machines/ganderpoke/rules/scoring.ts";
import {
  type Cell,
  type CellName,
  cellNamed,
  CELLS,
  COLUMNS,
  LINES,
  ROWS,
} from "../../machines/ganderpoke/rules/square.ts";
import type { LineView } from "../../machines/ganderpoke/view.ts";
import { Card, spokenCard } from "../ui/Card.tsx";
import { moveFocus } from "../ui/focus.ts";
import type { GanderpokeProps } from "./Board.tsx";

export const lineName = (line: number): string =>
  line < ROWS.length ? `Row ${ROWS[line]}` : `Column ${COLUMNS[line - ROWS.length]}`;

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

const SquareCell = memo(function SquareCell(props: CellProps): ReactNode {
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

const LineValue = memo(({ line, points, combination }: LineView & { line: number }) => (
  <div
    role="gridcell"
    className="line-value"
    data-scores={points > 0}
    aria-label={`${lineName(line)}: ${points > 0 ? combination : "nothing"}, ${points}`}
  >
    <b key={points}>{points}</b>
    <small>{points > 0 && combination}</small>
  </div>
));

const COLUMN_LABELS = (
  <div aria-hidden>
    {["", ...COLUMNS, " "].map((column) => (
      <i key={column}>{column}</i>
    ))}
  </div>
);

/** The square listens for its cells, so that a cell is drawn again only when it looks different. */
const onCell =
  (handle: (cell: CellName) => void) =>
  ({ target }: SyntheticEvent): void => {
    const cell = (target as Element).closest<HTMLElement>(".cell")?.dataset.anchor;
    if (cell) handle(cell as CellName);
  };

interface SquareProps extends GanderpokeProps {
  readonly lines: readonly LineView[];
  readonly litLine: number | null;
}

export function Square({ view, legal, act, hinted, lines, litLine }: SquareProps): ReactNode {
  const [focused, setFocused] = useState<Cell>(12);
  const values = useDeferredValue(lines);
  const marks = useDeferredValue(legal);
  const isTaking = legal.length > 0 && !view.gap;

  function drawCell(cell: Cell): ReactNode {
    const name = CELLS[cell]!;
    const card = view.square[cell] ?? null;
    const turn = view.turns.findLastIndex((made) => made.cell === name);
    return (
      <SquareCell
        key={cell}
        cell={cell}
        card={card}
        exposed={card ? null : view.exposed?.square[cell]}
        arrival={view.deal + name + turn}
        from={turn < 0 ? "dealer" : `seat${view.turns[turn]!.seat}`}
        isGap={view.gap?.cell === name}
        isLast={turn >= 0 && turn === view.turns.length - 1}
        isLegal={act !== null && marks.includes(name)}
        isHinted={hinted.includes(name)}
        isDim={litLine !== null && !LINES[litLine]!.includes(cell)}
        isTabStop={cell === focused}
        isNext={isTaking && cell === focused}
      />
    );
  }

  const drawValue = (line: number): ReactNode => (
    <LineValue key={line} line={line} {...values[line]!} />
  );

  return (
    <div className="square-area">
      <div
        className="square"
        role="grid"
        aria-label="The square"
        tabIndex={-1}
        onFocus={onCell((cell) => setFocused(cellNamed(cell)))}
        onClick={onCell((cell) =>
          act?.(cell === view.gap?.cell ? { type: "PUT_BACK" } : { type: "TAKE", cell }),
        )}
        onKeyDown={(event) => moveFocus(event, COLUMNS.length)}
      >
        {COLUMN_LABELS}
        {ROWS.map((row, line) => (
          <div role="row" key={row}>
            <i aria-hidden>{row}</i>
            {LINES[line]!.map(drawCell)}
            {drawValue(line)}
          </div>
        ))}
        <div role="row">
          <i aria-hidden />
          {COLUMNS.map((_name, column) => drawValue(ROWS.length + column))}
          <div
            role="gridcell"
            className="line-value sum"
            aria-label={`The square is worth ${sumOfLines(values)}`}
          >
            <b>{sumOfLines(values)}</b>
            <small>in all</small>
          </div>
        </div>
      </div>
    </div>
  );
}
