import "./square.css";
import { memo, type ReactNode, type SyntheticEvent, useState } from "react";
import { sumOfLines } from "../../../../machines/ganderpoke/rules/scoring.ts";
import {
  type Cell,
  type CellName,
  cellNamed,
  CELLS,
  COLUMNS,
  lineName,
  LINES,
  ROWS,
} from "../../../../machines/ganderpoke/rules/square.ts";
import type { LineView } from "../../../../machines/ganderpoke/view.ts";
import { capitalised } from "../../../../machines/words.ts";
import { moveFocus } from "../../../ui/focus.ts";
import type { GanderpokeProps } from "./props.ts";
import { SquareCell } from "./SquareCell.tsx";

const LineValue = memo(({ line, points, combination }: LineView & { line: number }) => (
  <div
    role="gridcell"
    className="line-value"
    data-scores={points > 0}
    aria-label={`${capitalised(lineName(line))}: ${points > 0 ? combination : "nothing"}, ${points}`}
  >
    <b key={points}>{points}</b>
    <small>{points > 0 && combination}</small>
  </div>
));

const COLUMN_LABELS = (
  <div aria-hidden translate="no">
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
  const isTaking = CELLS.some((cell) => legal.includes(cell));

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
        isLegal={legal.includes(name)}
        isHinted={hinted.includes(name)}
        isDim={litLine !== null && !LINES[litLine]!.includes(cell)}
        isTabStop={cell === focused}
        isNext={isTaking && cell === focused}
      />
    );
  }

  const drawValue = (line: number): ReactNode => (
    <LineValue key={line} line={line} {...lines[line]!} />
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
            aria-label={`The square is worth ${sumOfLines(lines)}`}
          >
            <b>{sumOfLines(lines)}</b>
            <small>in all</small>
          </div>
        </div>
      </div>
    </div>
  );
}
