import { Component, type ReactNode } from "react";
import { unsaved } from "../saves/store.ts";
import { Button } from "../statecharts/controls/Button.tsx";
import { Message } from "./Page.tsx";

interface Caught {
  readonly error: Error | null;
}

/** Games are run and saved outside React, so a fault in drawing one costs no move. */
export class ErrorBoundary extends Component<{ children: ReactNode }, Caught> {
  override state: Caught = { error: null };

  static getDerivedStateFromError(error: Error): Caught {
    return { error };
  }

  override render(): ReactNode {
    if (!this.state.error) return this.props.children;
    // Reloading mends more, but would drop a game that storage has refused.
    const retry = (): void =>
      unsaved.size > 0 ? this.setState({ error: null }) : location.reload();
    return (
      <Message
        title="This could not be drawn"
        text={`${this.state.error.message.replace(/\.$/, "")}. No move has been lost.`}
      >
        <Button look="primary" onClick={retry}>
          Try again
        </Button>
      </Message>
    );
  }
}
