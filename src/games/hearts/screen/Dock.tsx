import type { ReactNode } from "react";
import { Button } from "../../../ui/Button.tsx";
import { Hand } from "./Hand.tsx";
import type { HeartsProps } from "./props.ts";

/** The player's side of the table: what to do next, and the hand or the cover. */
export function Dock(props: HeartsProps): ReactNode {
  const { view, act, can, prompt, cover } = props;
  return (
    <>
      <div className="cue">
        {prompt}
        {can({ type: "FINISH_HAND" }) && (
          <Button look="primary" data-next onClick={() => act!({ type: "FINISH_HAND" })}>
            Finish the hand
          </Button>
        )}
      </div>
      {cover && <div className="hand-over">{cover}</div>}
      {view.hand.length > 0 && <Hand key={view.seat} {...props} />}
    </>
  );
}
