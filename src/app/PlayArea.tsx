import type { KeyboardEvent, MouseEvent, ReactNode } from "react";

function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail < 2) return;
  event.stopPropagation();
  // A link would be followed even so.
  event.preventDefault();
}

function ignoreHeldKey(event: KeyboardEvent): void {
  if (event.repeat && event.key === "Enter") event.preventDefault();
}

/** One gesture is one action: the second click of a double click and a held key do nothing. */
export const PlayArea = ({ children }: { children: ReactNode }): ReactNode => (
  <div
    className="live-table"
    role="presentation"
    onClickCapture={ignoreSecondClick}
    onKeyDownCapture={ignoreHeldKey}
  >
    {children}
  </div>
);
