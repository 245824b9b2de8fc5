import "./showdown.css";
import { type ReactNode, useState } from "react";
import { showCard } from "../../../../machines/cards/notation.ts";
import {
  HIGH_SHARE,
  LOW_SHARE,
  sumOfLines,
} from "../../../../machines/ganderpoke/rules/scoring.ts";
import { lineName } from "../../../../machines/ganderpoke/rules/square.ts";
import type { LineView, ShownHand } from "../../../../machines/ganderpoke/view.ts";
import { capitalised } from "../../../../machines/words.ts";
import { Button, Icon } from "../../../statecharts/controls/Button.tsx";
import { MiniCards } from "../../../ui/Card.tsx";
import { ScoreSheet } from "../../../ui/ScoreSheet.tsx";
import { byRank, describeFive } from "./fives.ts";
import type { GanderpokeProps } from "./props.ts";

interface ShowdownProps extends GanderpokeProps {
  readonly hands: readonly ShownHand[];
  readonly lines: readonly LineView[];
  readonly onLight: (line: number | null) => void;
}

/** On a small screen the parts take turns. */
const PARTS = ["Square", "Lines", "Hands", "Scores"] as const;

const LEFT_OUT = {
  joker: "Holds the Joker, so scores nothing.",
  highCard: "Has no combination, so scores nothing.",
} as const;

function resultLine({ view, players, hands }: ShowdownProps): string {
  const { winners, totals, scores, deal } = view;
  const [winner] = winners;
  if (winner === undefined) {
    return `Round ${deal}: ${players.map((name, seat) => `${name} scores ${scores.at(-1)![seat]}`).join(", ")}`;
  }
  if (winners.length > 1) return `A draw, ${totals[0]} all`;
  const loser = 1 - winner;
  return hands[loser]!.leftOutFor === "joker"
    ? `${players[winner]} wins: ${players[loser]} was left holding the Joker`
    : `${players[winner]} wins, ${totals[winner]} to ${totals[loser]}`;
}

const Lines = ({ lines, onLight }: ShowdownProps): ReactNode => (
  <table aria-label="The ten lines" onPointerLeave={() => onLight(null)}>
    <tbody>
      {lines.map(({ combination, points, jokerAs }, line) => (
        <tr
          key={line}
          data-scores={points > 0}
          onPointerEnter={({ pointerType }) => pointerType === "mouse" && onLight(line)}
        >
          <th scope="row">{capitalised(lineName(line))}</th>
          <td>
            {capitalised(combination)}
            {jokerAs && <small> Joker as {showCard(jokerAs)}</small>}
          </td>
          <td>{points}</td>
        </tr>
      ))}
    </tbody>
    <tfoot>
      <tr>
        <th scope="row" colSpan={2}>
          The square is worth
        </th>
        <td>{sumOfLines(lines)}</td>
      </tr>
    </tfoot>
  </table>
);

function HandResult({ seat, ...props }: ShowdownProps & { seat: number }): ReactNode {
  const hand = props.hands[seat]!;
  const value = sumOfLines(props.lines);
  const ends = [
    { end: "high", wins: hand.winsHigh, share: HIGH_SHARE },
    { end: "low", wins: hand.winsLow, share: LOW_SHARE },
  ] as const;
  return (
    <section className="panel paper hand-result" aria-label={`${props.players[seat]}’s hand`}>
      <h3 className="ellipsis">{props.players[seat]}</h3>
      <b className="gain">+{props.view.scores.at(-1)![seat]}</b>
      <MiniCards cards={byRank(hand.cards)} />
      {ends.map(({ end, wins, share }) => (
        <div key={end} className="end">
          <p>
            <span className="eyebrow">{end}</span> {describeFive(hand[end])}
          </p>
          <MiniCards cards={byRank(hand[end].cards)} />
          <p className={wins ? "badge gold" : "soft"}>
            {wins ? `${share} × ${value} = ${share * value}` : "0"}
          </p>
        </div>
      ))}
      {hand.leftOutFor && <p className="problem">{LEFT_OUT[hand.leftOutFor]}</p>}
    </section>
  );
}

export function Showdown(props: ShowdownProps): ReactNode {
  const { view, players, ending } = props;
  const [shown, setShown] = useState<(typeof PARTS)[number]>("Square");
  return (
    <>
      <div className="parts" role="group" aria-label="Parts of the scoring" data-shown={shown}>
        {PARTS.map((part) => (
          <Button
            key={part}
            look="quiet"
            aria-pressed={part === shown}
            onClick={() => setShown(part)}
          >
            {part}
          </Button>
        ))}
      </div>
      <div className="lines panel paper">
        <Lines {...props} />
      </div>
      <div className="hand-results">
        {players.map((_name, seat) => (
          <HandResult key={seat} seat={seat} {...props} />
        ))}
      </div>
      <div className="scores panel paper">
        <ScoreSheet view={view} players={players} dealNoun="round" />
      </div>
      <div className="verdict" data-won={view.winners.length === 1}>
        <h2>
          {view.winners.length === 1 && <Icon name="arena" />}
          <span role="alert">{resultLine(props)}</span>
        </h2>
        {ending}
      </div>
    </>
  );
}
