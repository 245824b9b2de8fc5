import { useStore } from "@nanostores/react";
import type { KeyboardEvent, MouseEvent, ReactNode } from "react";
import { viewerOf } from "../../machines/table/context.ts";
import type { Session, TableSnapshot } from "./session.ts";
import type { Drawing } from "./use-drawn.ts";

interface PlayAreaProps {
  readonly session: Session;
  /** What the children show, which a click can leave a frame behind the table's actor. */
  readonly drawn: TableSnapshot;
  readonly drawing: Drawing;
  readonly children: ReactNode;
}

/** Who has the table to themselves: a seat, everyone, or the scores. */
const holderOf = ({ context }: TableSnapshot): unknown =>
  context.match.hasTag("dealOver") || viewerOf(context);

/** One gesture is one action: the second click of a double click and a held key do nothing. */
export function PlayArea({ session, drawn, drawing, children }: PlayAreaProps): ReactNode {
  const latest = useStore(session.snapshot);

  function beginClick(event: MouseEvent): void {
    if (event.detail > 1) event.stopPropagation();
    else drawing.beforeClick();
  }
  function onKeyDown(event: KeyboardEvent): void {
    drawing.catchUp();
    if (event.repeat && event.key === "Enter") event.preventDefault();
  }
  return (
    <div
      className="live-table"
      role="presentation"
      data-behind={latest !== drawn}
      data-clearing={holderOf(latest) !== holderOf(drawn)}
      // Input can overtake the drawing of the last move, and must not land on the old table.
      onPointerDownCapture={drawing.catchUp}
      onClickCapture={beginClick}
      onClick={drawing.afterClick}
      onKeyDownCapture={onKeyDown}
    >
      {children}
    </div>
  );
}
