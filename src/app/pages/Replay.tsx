import "./replay.css";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import type { Viewer } from "../../../machines/match/game.ts";
import { dealNumber } from "../../../machines/match/match.ts";
import { momentsOf } from "../../../machines/record/moments.ts";
import type { GameRecord } from "../../../machines/record/record.ts";
import { distinctNames } from "../../../machines/words.ts";
import { exportSave } from "../../saves/files.ts";
import { addMatch } from "../../saves/library.ts";
import { Button } from "../../statecharts/controls/Button.tsx";
import { GameScreen } from "../GameScreen.tsx";
import { Message, Page } from "../Page.tsx";
import { go, route } from "../route.ts";
import { type SavedGame, useSavedGame } from "../use-saved-game.ts";
import { CannotOpen } from "./TablePage.tsx";

const AUTOPLAY_MS = 650;

interface PlayerProps extends SavedGame {
  readonly id: string;
  readonly record: GameRecord;
}

function Player({ id, ui, record }: PlayerProps): ReactNode {
  const deals = useMemo(
    () => momentsOf(ui.game, { ...record, players: distinctNames(record.players) }),
    [ui, record],
  );
  // `#/replay/ID/2` opens the second deal.
  const [deal, setDeal] = useState(() => {
    const asked = Number(route.get()[2]) - 1;
    return deals[asked] ? asked : 0;
  });
  const [move, setMove] = useState(0);
  const [eyes, setEyes] = useState<Viewer | null>(null);
  const [isPlaying, setPlaying] = useState(false);

  const moments = deals[deal]!;
  const isFinished = moments.at(-1)!.hasTag("dealOver");
  // Even a revealed game shows the hands of a deal under way only when asked.
  const viewer = eyes ?? (isFinished ? "all" : "public");
  const last = moments.length - 1;
  const match = moments[move]!;
  const isRunning = isPlaying && move < last;
  const { dealNoun } = ui.game;

  useEffect(() => {
    if (!isRunning) return;
    const timer = setTimeout(() => setMove(move + 1), AUTOPLAY_MS);
    return () => clearTimeout(timer);
  }, [isRunning, move]);

  function seek(to: number): void {
    setPlaying(false);
    setMove(Math.max(0, Math.min(last, to)));
  }
  function playAgain(): void {
    go("play", addMatch(ui.game, moments[0]!, { bots: record.bots, revealed: true }));
  }

  const tools = (
    <>
      {isFinished && (
        <Button icon="again" label={`Play this ${dealNoun} again`} onClick={playAgain} />
      )}
      <Button icon="download" label="Export" onClick={() => exportSave(id)} />
    </>
  );
  return (
    <Page title="Replay" detail={`Move ${move} of ${last}`} tools={tools} className="replay">
      <GameScreen ui={ui} match={match} viewer={viewer} bots={record.bots ?? []} />
      <div className="transport" role="group" aria-label="Replay controls">
        <select
          aria-label={`Which ${dealNoun}`}
          value={deal}
          onChange={({ target }) => {
            setDeal(Number(target.value));
            if (!deals[Number(target.value)]!.at(-1)!.hasTag("dealOver")) setEyes(null);
            seek(0);
          }}
        >
          {deals.map(([dealt], index) => (
            <option key={index} value={index}>
              {ui.progress(dealNumber(dealt!.context), dealt!.context.rules)}
            </option>
          ))}
        </select>
        <select
          aria-label="Cards shown"
          value={viewer}
          onChange={({ target: { value } }) =>
            setEyes(value === "all" || value === "public" ? value : Number(value))
          }
        >
          <option value="all">All face up</option>
          <option value="public">No hands</option>
          {match.context.players.map((name, seat) => (
            <option key={seat} value={seat}>
              As {name}
            </option>
          ))}
        </select>
        <div>
          <Button icon="previous" label="Previous move" onClick={() => seek(move - 1)} />
          <Button
            look="round"
            icon={isRunning ? "pause" : "play"}
            label={isRunning ? "Pause" : "Play"}
            onClick={() => {
              if (move === last) setMove(0);
              setPlaying(!isRunning);
            }}
          />
          <Button icon="next" label="Next move" onClick={() => seek(move + 1)} />
          <input
            type="range"
            aria-label="Move"
            max={last}
            value={move}
            onChange={({ target }) => seek(target.valueAsNumber)}
          />
          <Button icon="last" label="Last move" onClick={() => seek(last)} />
        </div>
      </div>
    </Page>
  );
}

export default function Replay({ subject }: { subject: string }): ReactNode {
  const saved = useSavedGame(subject);
  if (saved instanceof Error) return <CannotOpen error={saved} />;
  if (!saved) return null;
  const { ui, record } = saved;
  if (record) return <Player id={subject} ui={ui} record={record} />;
  return (
    <Message
      title="Nothing to replay yet"
      text={`A ${ui.game.dealNoun} can be replayed once it is finished.`}
    >
      <a className="button primary" href={`#/play/${subject}`}>
        Continue
      </a>
    </Message>
  );
}
