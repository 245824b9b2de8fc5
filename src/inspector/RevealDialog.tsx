import type { ReactNode } from "react";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";

export function RevealDialog(props: { onReveal: () => void; onClose: () => void }): ReactNode {
  return (
    <Dialog title="Show every card?" onClose={props.onClose}>
      <p>
        The inspector will show every hand and every face-down card. This match will be marked as
        revealed, in its save and in any export, and the mark cannot be taken off.
      </p>
      <div className="row">
        <Button onClick={props.onClose}>Keep them hidden</Button>
        <Button look="primary" onClick={props.onReveal}>
          Reveal the match
        </Button>
      </div>
    </Dialog>
  );
}
