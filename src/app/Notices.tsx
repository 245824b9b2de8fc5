import { useStore } from "@nanostores/react";
import type { ReactNode } from "react";
import { Button } from "../ui/Button.tsx";
import { download } from "../ui/download.ts";
import type { Session } from "./session.ts";

const Notice = ({ text, children }: { text: string; children?: ReactNode }): ReactNode => (
  <div className="notice" role="alert">
    <p>{text}</p>
    {children}
  </div>
);

/** Whatever has gone wrong round the game. None of it stops play. */
export function Notices({
  session,
  hasBotFailed,
}: {
  session: Session;
  hasBotFailed: boolean;
}): ReactNode {
  const status = useStore(session.autosave.status);
  const exportGame = (): void =>
    download(`${session.ui.game.id}.json`, JSON.stringify(session.record(), null, 2));
  return (
    <>
      {status === "unsaved" && (
        <Notice text="Storage is full or blocked, so this game is not being saved.">
          <Button icon="download" onClick={exportGame}>
            Export
          </Button>
        </Notice>
      )}
      {status === "copied" && (
        <Notice text="Another tab moved in this game too. Both are kept, as separate saved games." />
      )}
      {hasBotFailed && <Notice text="The computer player stopped, and is being restarted." />}
      {import.meta.hot && session.cutShortBy && (
        <Notice
          text={`${session.cutShortBy}. The game stops before that. Its save is untouched, and a move makes a copy.`}
        />
      )}
    </>
  );
}
