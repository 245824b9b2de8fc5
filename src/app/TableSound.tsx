import { useStore } from "@nanostores/react";
import { type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import type { GameSnapshot } from "../../machines/match/game.ts";
import { Button } from "../statecharts/controls/Button.tsx";
import type { GameUi } from "../ui/board.ts";
import { muted } from "../ui/settings.ts";
import { playNotes } from "../ui/sound.ts";
import { notesOf } from "./step-sound.ts";

interface TableSoundProps {
  readonly ui: GameUi;
  readonly match: GameSnapshot;
  readonly bots: readonly (string | null)[];
}

/** Sounds each change of the match, and draws the button that mutes it. */
export function TableSound({ ui, match, bots }: TableSoundProps): ReactNode {
  const isMuted = useStore(muted.value);
  const heard = useRef(match);
  const sound = useEffectEvent((after: GameSnapshot) => {
    if (!isMuted) playNotes(notesOf(ui, { before: heard.current, after }, bots));
    heard.current = after;
  });
  useEffect(() => {
    // Opening the audio device takes a moment, which must not hold up the drawing of the move.
    setTimeout(() => sound(match));
  }, [match]);
  return (
    <Button
      icon={isMuted ? "muted" : "sound"}
      label={isMuted ? "Unmute" : "Mute"}
      onClick={() => muted.set(!isMuted)}
    />
  );
}
