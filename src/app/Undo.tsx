import type { ReactNode } from "react";
import { peopleAt } from "../../machines/table/context.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import type { Session, TableSnapshot } from "./session.ts";

interface UndoProps {
  readonly snapshot: TableSnapshot;
  readonly table: Session["table"];
  readonly onUndo: () => void;
}

/** The bar's button, and the question that comes before an undo that would mark the match. */
export function Undo({ snapshot, table, onUndo }: UndoProps): ReactNode {
  const { offersUndo, match } = snapshot.context;
  const isDealt = match.context.pack.length > 0;
  if (!offersUndo || !isDealt || peopleAt(snapshot.context).length !== 1) return null;
  function undo(): void {
    onUndo();
    table.send({ type: "UNDO" });
  }
  const cancel = (): void => table.send({ type: "CANCEL_UNDO" });
  return (
    <>
      <Button
        look="quiet"
        icon="undo"
        label="Undo"
        aria-disabled={!snapshot.can({ type: "UNDO" })}
        onClick={undo}
      />
      {snapshot.matches("askingToUndo") && (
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
      )}
    </>
  );
}
