import "./square.css";
import { type ReactNode, useState } from "react";
import { sumOfLines } from "../../machines/ganderpoke/rules/scoring.ts";
import { type Cell, CELLS, COLUMNS, LINES, ROWS } from "../../machines/ganderpoke/rules/square.ts";
import type { LineView } from "../../machines/ganderpoke/view.ts";
import { Card, spokenCard } from "../ui/Card.tsx";
import { moveFocus } from "../ui/focus.ts";
import type { GanderpokeProps } from "./Board.tsx";

export const lineName = (line: number): string =>
  line < ROWS.length ? `Row ${ROWS[line]}` : `Column ${COLUMNS[line - ROWS.length]}`;

interface SquareProps extends GanderpokeProps {
  readonly lines: readonly LineView[];
  readonly litLine: number | null;
}

export function Square({ view, legal, act, hinted, lines, litLine }: SquareProps): ReactNode {
  const [focused, setFocused] = useState<Cell>(12);
  const isTaking = legal.length > 0 && !view.gap;

  function drawCell(cell: Cell): ReactNode {
    const name = CELLS[cell]!;
    const card = view.square[cell] ?? null;
    const isGap = view.gap?.cell === name;
    const turn = view.turns.findLastIndex((made) => made.cell === name);
    const isLast = turn >= 0 && turn === view.turns.length - 1;
    const isLegal = legal.includes(name);
    const exposed = card ? null : view.exposed?.square[cell];
    const content = card
      ? spokenCard(card)
      : `face down${exposed ? `, ${spokenCard(exposed)}` : ""}`;
    return (
      <div role="gridcell" key={name}>
        <button
          type="button"
          className="cell"
          aria-label={`${name}, ${isGap ? "gap" : content}`}
          aria-description={[isLegal && "can be taken", isLast && "last move"]
            .filter(Boolean)
            .join(", ")}
          tabIndex={cell === focused ? 0 : -1}
          data-anchor={name}
          data-next={isTaking && cell === focused}
          data-legal={isLegal}
          data-last={isLast}
          data-hinted={hinted.includes(name)}
          data-exposed={Boolean(exposed)}
          data-dim={litLine !== null && !LINES[litLine]!.includes(cell)}
          onFocus={() => setFocused(cell)}
          onClick={() => act?.(isGap ? { type: "PUT_BACK" } : { type: "TAKE", cell: name })}
        >
          {!isGap && (
            <Card
              key={`${view.deal} ${turn}`}
              card={exposed ?? card}
              motionId={card ?? `${view.deal}${name}${turn}`}
              from={turn < 0 ? "dealer" : `seat${view.turns[turn]!.seat}`}
            />
          )}
        </button>
      </div>
    );
  }

  const drawValue = (line: number): ReactNode => {
    const { points, combination } = lines[line]!;
    return (
      <div
        key={line}
        role="gridcell"
        className="line-value"
        data-scores={points > 0}
        aria-label={`${lineName(line)}: ${points > 0 ? combination : "nothing"}, ${points}`}
      >
        <b key={points}>{points}</b>
        <small>{points > 0 && combination}</small>
      </div>
    );
  };

  return (
    <div className="square-area">
      <div
        className="square"
        role="grid"
        aria-label="The square"
        tabIndex={-1}
        onKeyDown={(event) => moveFocus(event, COLUMNS.length)}
      >
        <div aria-hidden>
          {["", ...COLUMNS, " "].map((column) => (
            <i key={column}>{column}</i>
          ))}
        </div>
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
