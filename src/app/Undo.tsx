import type { ReactNode } from "react";
import { peopleAt } from "../../machines/table/context.ts";
import { Button } from "../statecharts/controls/Button.tsx";
import { Dialog } from "../statecharts/controls/Dialog.tsx";
import type { Session, TableSnapshot } from "./session.ts";

interface UndoButtonProps {
  readonly snapshot: TableSnapshot;
  readonly onClick: () => void;
}

/** It keeps its place in the bar while there is nothing to undo, at any table that could have it. */
export function UndoButton({ snapshot, onClick }: UndoButtonProps): ReactNode {
  if (!snapshot.context.offersUndo || peopleAt(snapshot.context).length !== 1) return null;
  const isIdle = !snapshot.can({ type: "UNDO" });
  return <Button icon="undo" label="Undo" aria-disabled={isIdle} onClick={onClick} />;
}

/** Comes before an undo that would mark the match. */
export function UndoQuestion({ table }: Pick<Session, "table">): ReactNode {
  const cancel = (): void => table.send({ type: "CANCEL_UNDO" });
  return (
    <Dialog title="Undo, and mark this match?" onClose={cancel}>
      <p>
        You have seen a card since your last decision. If you go back, the match is marked as
        revealed for good, and does not count in your results.
      </p>
      <div className="row">
        <Button onClick={cancel}>Play on</Button>
        <Button look="primary" onClick={() => table.send({ type: "CONFIRM_UNDO" })}>
          Undo and mark it
        </Button>
      </div>
    </Dialog>
  );
}
