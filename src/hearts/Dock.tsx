import type { ReactNode } from "react";
import { Button, Icon } from "../ui/Button.tsx";
import type { HeartsProps } from "./Board.tsx";
import { Hand } from "./Hand.tsx";
import { promptFor } from "./wording.ts";

/** The player's side of the table: what to do next, and the hand or the cover. */
export function Dock(props: HeartsProps): ReactNode {
  const { view, act, cover, refusal } = props;
  return (
    <>
      <div className={cover ? "visually-hidden" : "cue"}>
        <p role="status" data-warning={refusal !== null}>
          {refusal && <Icon name="warning" />}
          {promptFor(props)}
        </p>
        {act && view.mayFinish && (
          <Button look="primary" data-next onClick={() => act({ type: "FINISH_HAND" })}>
            Finish the hand
          </Button>
        )}
      </div>
      {cover && <div className="hand-over">{cover}</div>}
      {view.hand.length > 0 && <Hand key={view.seat} {...props} />}
    </>
  );
}
