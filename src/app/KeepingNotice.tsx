import type { ReactNode } from "react";
import { download } from "../ui/download.ts";
import { Button } from "../ui/Button.tsx";
import type { Keeping, Session } from "./session.ts";

/** Says so when a game is not simply saved. */
export function KeepingNotice({
  session,
  keeping,
}: {
  session: Session;
  keeping: Keeping;
}): ReactNode {
  const exportGame = (): void =>
    download(`${session.ui.game.id}.json`, JSON.stringify(session.record(), null, 2));
  if (import.meta.hot && keeping === "cutShort") {
    return (
      <p className="notice" role="alert">
        {session.fault}. The game stops before that. Its save is untouched, and a move makes a copy.
      </p>
    );
  }
  return (
    <div className="notice" role="alert">
      {keeping === "copied" ? (
        <p>Another tab moved in this game too. Both are kept, as separate saved games.</p>
      ) : (
        <>
          <p>Storage is full or blocked, so this game is not being saved.</p>
          <Button icon="download" onClick={exportGame}>
            Export
          </Button>
        </>
      )}
    </div>
  );
}
