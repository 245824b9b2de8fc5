import "./score-sheet.css";
import type { ReactNode } from "react";
import type { SeatView } from "../../machines/match/game.ts";
import { PlayerName } from "./PlayerName.tsx";

interface ScoreSheetProps {
  readonly view: SeatView;
  readonly players: readonly string[];
  readonly dealNoun: string;
}

const showLatest = (sheet: HTMLElement | null): void => sheet?.scrollTo(0, sheet.scrollHeight);

export const ScoreSheet = ({ view, players, dealNoun }: ScoreSheetProps): ReactNode => (
  // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- so that keys can scroll it
  <div className="score-sheet" ref={showLatest} tabIndex={0}>
    <table aria-label="Score sheet">
      <thead>
        <tr>
          <th scope="col">{dealNoun}</th>
          {players.map((name, seat) => (
            <th key={seat} scope="col" aria-label={name}>
              <PlayerName {...{ players, seat }} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {view.scores.map((row, deal) => (
          <tr key={deal}>
            <th scope="row">{deal + 1}</th>
            {row.map((score, seat) => (
              <td key={seat}>{score}</td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">Total</th>
          {view.totals.map((total, seat) => (
            <td key={seat}>{total}</td>
          ))}
        </tr>
      </tfoot>
    </table>
  </div>
);
