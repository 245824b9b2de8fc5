import "./result.css";
import type { CSSProperties, ReactNode } from "react";
import { SUITS } from "../../../../machines/cards/card.ts";
import { joined } from "../../../../machines/words.ts";
import { Icon } from "../../../statecharts/controls/Button.tsx";
import { MiniCards } from "../../../ui/Card.tsx";
import { PlayerName } from "../../../ui/PlayerName.tsx";
import { ScoreSheet } from "../../../ui/ScoreSheet.tsx";
import { inHandOrder, scoringCardsOf } from "./cards.ts";
import { Moon } from "./Moon.tsx";
import type { HeartsProps } from "./props.ts";
import { LookBackButton, type LookingBack } from "./Tools.tsx";
import { signed, targetNote } from "./wording.ts";

function resultLine({ view, players }: HeartsProps): string {
  const { winners, totals, deal } = view;
  if (winners.length === 0) return `Hand ${deal} is scored`;
  const names = joined(winners.map((seat) => players[seat]!));
  return `${names} ${winners.length > 1 ? "share the win" : "wins"} with ${signed(totals[winners[0]!]!)}`;
}

const Confetti = (): ReactNode => (
  <div className="confetti">
    {Array.from({ length: 24 }, (_piece, piece) => (
      <i
        key={piece}
        data-suit={SUITS[piece % SUITS.length]}
        style={{ "--piece": piece } as CSSProperties}
      />
    ))}
  </div>
);

function Takings({ view, rules, players }: HeartsProps): ReactNode {
  const lowest = Math.min(...view.totals);
  return (
    <table className="takings" aria-label="Points taken">
      <thead>
        <tr>
          <th scope="col">Cards taken</th>
          <th scope="col">Hand</th>
          <th scope="col">Total</th>
        </tr>
      </thead>
      <tbody>
        {players.map((_name, seat) => {
          const cards = scoringCardsOf(seat, view, rules);
          const score = view.scores.at(-1)![seat]!;
          const total = view.totals[seat]!;
          return (
            <tr key={seat} style={{ "--reached": total / rules.target } as CSSProperties}>
              <th scope="row">
                <div>
                  <PlayerName {...{ players, seat }} />
                  {cards.length > 0 && <MiniCards cards={cards} />}
                </div>
              </th>
              <td>{score > 0 ? `+${score}` : signed(score)}</td>
              <td>
                <span data-lowest={total === lowest}>{signed(total)}</span>
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** A scored hand: who took what, the score sheet, and any moon or winner. */
export function Result(props: HeartsProps & LookingBack): ReactNode {
  const { view, rules, players, ending } = props;
  const { shooter, winners, remainder, tricks } = view;
  return (
    <>
      {shooter !== null && <Moon />}
      {winners.length > 0 && <Confetti />}
      <div className="headline" role="alert" data-won={winners.length > 0}>
        {shooter !== null && <h2>{players[shooter]} shoots the moon!</h2>}
        {(shooter === null || winners.length > 0) && (
          <h2>
            {winners.length > 0 && <Icon name="arena" />}
            {resultLine(props)}
          </h2>
        )}
      </div>
      <div className="papers">
        <div className="panel paper">
          <Takings {...props} />
          {remainder!.length > 0 && (
            <p className="remainder soft">
              <span className="ellipsis">{players[tricks[0]!.winner]} took the remainder</span>
              <MiniCards cards={inHandOrder(remainder!)} />
            </p>
          )}
        </div>
        <div className="panel paper">
          <ScoreSheet view={view} players={players} dealNoun="hand" />
          <p className="soft">{targetNote(rules)}</p>
        </div>
      </div>
      <div className="row">
        {ending}
        <LookBackButton onLook={props.onLook} at={tricks.at(-1)!} />
      </div>
    </>
  );
}
