import { useSelector } from "@xstate/react";
import { type ComponentProps, type ReactNode, useState } from "react";
import { Button } from "../../statecharts/controls/Button.tsx";
import { Dialog } from "../../statecharts/controls/Dialog.tsx";
import type { Session } from "../session.ts";

interface RevealButtonProps extends Omit<ComponentProps<typeof Button>, "onClick"> {
  readonly session: Session;
  /** True when the button would show nothing that is still secret. */
  readonly isFree?: boolean;
  readonly onRevealed: () => void;
}

/** A button that shows hidden cards. Unless the match is revealed, it asks and marks it first. */
export function RevealButton({
  session,
  isFree,
  onRevealed,
  ...button
}: RevealButtonProps): ReactNode {
  const isRevealed = useSelector(session.table, ({ context }) => context.isRevealed);
  const [isAsking, setAsking] = useState(false);
  function reveal(): void {
    session.markRevealed();
    setAsking(false);
    onRevealed();
  }
  return (
    <>
      <Button {...button} onClick={isRevealed || isFree ? onRevealed : () => setAsking(true)} />
      {isAsking && (
        <Dialog title="Show every card?" onClose={() => setAsking(false)}>
          <p>
            The inspector will show every hand and every face-down card. This match will be marked
            as revealed, in its save and in any export, and the mark cannot be taken off.
          </p>
          <div className="row">
            <Button onClick={() => setAsking(false)}>Keep them hidden</Button>
            <Button look="primary" onClick={reveal}>
              Reveal the match
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
