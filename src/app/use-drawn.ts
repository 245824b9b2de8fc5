import type { ReadableAtom } from "nanostores";
import { type MouseEvent, useEffect, useRef, useState } from "react";

/** Drawing a move takes about five times as long as making it, so past this it would miss its frame. */
const QUICK_CLICK_MS = 3;

export interface Drawing {
  /** These two go on either side of the handlers of a click. */
  readonly beforeClick: () => void;
  readonly afterClick: (event: MouseEvent) => void;
  readonly catchUp: () => void;
}

/**
 * A store's value as it is to be drawn. That is its latest, except after a click on a slow device:
 * then it stays as it was for one frame, so that lighter parts of the page can answer at once.
 */
export function useDrawn<Value>(store: ReadableAtom<Value>): [Value, Drawing] {
  const [drawn, setDrawn] = useState(store.get());
  const isKept = useRef(false);
  useEffect(() => store.subscribe((value) => isKept.current || setDrawn(value)), [store]);

  function catchUp(): void {
    isKept.current = false;
    setDrawn(store.get());
  }
  function beforeClick(): void {
    isKept.current = true;
    // React renders an update made there in a task of its own, once the frame is painted.
    requestAnimationFrame(catchUp);
  }
  function afterClick({ detail, timeStamp }: MouseEvent): void {
    // A key's click has no count. It never waits, so that the next key finds the focus moved.
    if (!detail || performance.now() - timeStamp < QUICK_CLICK_MS) catchUp();
  }
  return [drawn, { beforeClick, afterClick, catchUp }];
}
