import type { ReactNode } from "react";
import { Button } from "../../../statecharts/controls/Button.tsx";
import { Hand } from "./Hand.tsx";
import type { HeartsProps } from "./props.ts";
import { earlyEnd } from "./wording.ts";

/** The player's side of the table: what to do next, and the hand or the cover. */
export function Dock(props: HeartsProps): ReactNode {
  const { view, act, prompt, cover } = props;
  const offer = earlyEnd(props);
  return (
    <>
      <div className="cue">
        {prompt}
        {offer && (
          <Button look="primary" data-next onClick={() => act!({ type: offer.type })}>
            {offer.label}
          </Button>
        )}
      </div>
      {cover && <div className="hand-over">{cover}</div>}
      {view.hand.length > 0 && <Hand key={view.seat} {...props} />}
    </>
  );
}
