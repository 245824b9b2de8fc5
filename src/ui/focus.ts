import { type KeyboardEvent, useEffect } from "react";

/** Arrow keys, Home and End move between an element's buttons, laid out `columns` to a row. */
export function moveFocus(event: KeyboardEvent<HTMLElement>, columns: number): void {
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  const at = buttons.indexOf(event.target as HTMLButtonElement);
  const rowStart = at - (at % columns);
  const targets: Record<string, number> = {
    ArrowLeft: rowStart + ((at + columns - 1) % columns),
    ArrowRight: rowStart + ((at + 1) % columns),
    ArrowUp: (at + buttons.length - columns) % buttons.length,
    ArrowDown: (at + columns) % buttons.length,
    Home: rowStart,
    End: rowStart + columns - 1,
  };
  const target = buttons[targets[event.key] ?? -1];
  if (!target || event.altKey) return;
  event.preventDefault();
  target.focus();
}

/** Whenever `step` changes, puts the focus on the table's `data-next` control, unless it is busy elsewhere. */
export function useFocusOnNext(step: unknown): void {
  useEffect(() => {
    const active = document.activeElement;
    const isFree = active === document.body || active?.closest(".live-table");
    if (!isFree || active?.closest("dialog")) return;
    const next = document.querySelector<HTMLElement>(".live-table [data-next=true]");
    next?.focus({ preventScroll: true });
    // A magnified table follows the keyboard, but does not move under a pointer.
    if (next?.matches(":focus-visible")) next.scrollIntoView({ block: "nearest" });
  }, [step]);
}
