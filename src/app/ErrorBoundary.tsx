import { Component, type ReactNode } from "react";
import { unsaved } from "../saves/store.ts";
import { Button } from "../ui/Button.tsx";
import { Message } from "./Page.tsx";

/** Games are run and saved outside React, so a fault in drawing one costs no move. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    if (!this.state.hasFailed) return this.props.children;
    // Reloading mends more, but would drop a game that storage has refused.
    const retry = (): void =>
      unsaved.size > 0 ? this.setState({ hasFailed: false }) : location.reload();
    return (
      <Message title="This could not be drawn" text="No move has been lost.">
        <Button look="primary" onClick={retry}>
          Try again
        </Button>
      </Message>
    );
  }
}
