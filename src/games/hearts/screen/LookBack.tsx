import "./look-back.css";
import type { ReactNode } from "react";
import type { TakenTrick } from "../../../../machines/hearts/context.ts";
import { describeWin } from "../../../../machines/hearts/narration.ts";
import { Dialog } from "../../../statecharts/controls/Dialog.tsx";
import { Card, spokenCard } from "../../../ui/Card.tsx";
import { PlayerName } from "../../../ui/PlayerName.tsx";
import { ScoreSheet } from "../../../ui/ScoreSheet.tsx";
import { playsIn } from "./cards.ts";
import type { HeartsProps } from "./props.ts";
import { targetNote } from "./wording.ts";

export type LookedBackAt = TakenTrick | "scores";

interface LookBackProps extends HeartsProps {
  readonly subject: LookedBackAt;
  readonly onClose: () => void;
}

export function LookBack({ view, rules, players, subject, onClose }: LookBackProps): ReactNode {
  if (subject === "scores") {
    return (
      <Dialog title="Score sheet" onClose={onClose}>
        <ScoreSheet view={view} players={players} dealNoun="hand" />
        <p className="soft">{targetNote(rules)}</p>
      </Dialog>
    );
  }
  return (
    <Dialog title="Last trick" onClose={onClose}>
      <ol className="last-trick felt">
        {playsIn(subject, players.length).map(({ seat, card }) => (
          <li key={card} data-wins={seat === subject.winner}>
            <Card card={card} />
            <PlayerName {...{ players, seat }} />
            <span className="visually-hidden">: {spokenCard(card)}</span>
          </li>
        ))}
      </ol>
      <p>
        {players[subject.leader]} leads. {describeWin(subject, players)}.
      </p>
    </Dialog>
  );
}
