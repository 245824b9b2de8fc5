import "./replay.css";
import { type ReactNode, useEffect, useState } from "react";
import type { GameSnapshot, Viewer } from "../../../machines/match/game.ts";
import { dealNumber } from "../../../machines/match/match.ts";
import { addMatch, exportSave } from "../../saves/library.ts";
import { Button } from "../../ui/Button.tsx";
import { GameScreen } from "../GameScreen.tsx";
import { Page } from "../Page.tsx";
import { go } from "../route.ts";
import { type SavedGame, useSavedGame } from "../use-saved-game.ts";
import { CannotOpen } from "./TablePage.tsx";

const AUTOPLAY_MS = 650;

/** What onlookers saw of a deal. A take that might yet go back is not theirs to know of. */
function publicMoments(
  { game }: SavedGame["ui"],
  moments: readonly GameSnapshot[],
): GameSnapshot[] {
  const seen = moments.map((moment) => JSON.stringify(game.view(moment, "public")));
  return moments.filter((_moment, index) => seen[index] !== seen[index - 1]);
}

function Player({ id, ui, record, deals }: SavedGame & { id: string }): ReactNode {
  const [deal, setDeal] = useState(0);
  const [move, setMove] = useState(0);
  const [eyes, setEyes] = useState<Viewer>("all");
  const [isPlaying, setPlaying] = useState(false);

  // A deal that is still being played keeps its secrets.
  const isFinished = deals[deal]!.at(-1)!.hasTag("dealOver");
  const moments = isFinished ? deals[deal]! : publicMoments(ui, deals[deal]!);
  const viewer = isFinished ? eyes : "public";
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
        <Button
          look="quiet"
          icon="again"
          label={`Play this ${dealNoun} again`}
          onClick={playAgain}
        />
      )}
      <Button look="quiet" icon="download" label="Export" onClick={() => exportSave(id)} />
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
          disabled={!isFinished}
          value={viewer}
          onChange={({ target: { value } }) =>
            setEyes(value === "all" || value === "public" ? value : Number(value))
          }
        >
          <option value="all">All face up</option>
          <option value="public">{isFinished ? "No hands" : "Hidden until it ends"}</option>
          {record.players.map((name, seat) => (
            <option key={seat} value={seat}>
              As {name}
            </option>
          ))}
        </select>
        <div>
          <Button
            look="quiet"
            icon="previous"
            label="Previous move"
            onClick={() => seek(move - 1)}
          />
          <Button
            look="round"
            icon={isRunning ? "pause" : "play"}
            label={isRunning ? "Pause" : "Play"}
            onClick={() => {
              if (move === last) setMove(0);
              setPlaying(!isRunning);
            }}
          />
          <Button look="quiet" icon="next" label="Next move" onClick={() => seek(move + 1)} />
          <input
            type="range"
            aria-label="Move"
            max={last}
            value={move}
            onChange={({ target }) => seek(target.valueAsNumber)}
          />
          <Button look="quiet" icon="last" label="Last move" onClick={() => seek(last)} />
        </div>
      </div>
    </Page>
  );
}

export default function Replay({ subject }: { subject: string }): ReactNode {
  const saved = useSavedGame(subject);
  if (saved instanceof Error) return <CannotOpen error={saved} />;
  return saved && <Player id={subject} {...saved} />;
}
