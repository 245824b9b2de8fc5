import { useStore } from "@nanostores/react";
import type { ReactNode } from "react";
import { Button } from "../statecharts/controls/Button.tsx";
import { download } from "../statecharts/controls/download.ts";
import type { Session, TableSnapshot } from "./session.ts";

const Notice = ({ text, children }: { text: string; children?: ReactNode }): ReactNode => (
  <div className="notice" role="alert">
    <p>{text}</p>
    {children}
  </div>
);

/** Whatever has gone wrong round the game. */
export function Notices({
  session,
  snapshot,
}: {
  session: Session;
  snapshot: TableSnapshot;
}): ReactNode {
  const { players, turn } = snapshot.context.match.context;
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
      {(snapshot.matches({ botTurn: "failed" }) || snapshot.matches({ botTurn: "retrying" })) && (
        <Notice text="The computer player stopped, and is being restarted." />
      )}
      {snapshot.matches({ botTurn: "stuck" }) && (
        <Notice text={`The computer cannot find a move for ${players[turn]}. The game is safe.`}>
          <Button onClick={() => session.table.send({ type: "ASK_AGAIN" })}>Ask again</Button>
          <Button onClick={() => session.table.send({ type: "MOVE_FOR_BOT" })}>
            Make any move
          </Button>
        </Notice>
      )}
      {import.meta.hot && session.cutShortBy && (
        <Notice
          text={`${session.cutShortBy}. The game stops before that. Its save is untouched, and a move makes a copy.`}
        />
      )}
    </>
  );
}
