import { type ReactNode, useId } from "react";
import { Button } from "./Button.tsx";

interface DialogProps {
  readonly title: string;
  readonly wide?: boolean;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

const show = (dialog: HTMLDialogElement | null): void => dialog?.showModal();

/** Open for as long as it is rendered. */
export function Dialog({ title, wide, onClose, children }: DialogProps): ReactNode {
  const id = useId();
  return (
    <dialog
      ref={show}
      className={wide ? "paper wide" : "paper"}
      aria-labelledby={id}
      closedby="any"
      onClose={onClose}
    >
      <header>
        <h2 id={id}>{title}</h2>
        <form method="dialog">
          <Button type="submit" icon="close" label="Close" />
        </form>
      </header>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- so that keys can scroll it */}
      <div className="stack" tabIndex={0}>
        {children}
      </div>
    </dialog>
  );
}
