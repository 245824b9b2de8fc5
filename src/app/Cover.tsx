import type { ReactNode } from "react";
import { Button } from "../statecharts/controls/Button.tsx";

interface CoverProps {
  readonly next: string;
  readonly others: readonly string[];
  readonly isReady: boolean;
  readonly onLift: () => void;
}

export const Cover = ({ next, others, isReady, onLift }: CoverProps): ReactNode => (
  <section className="cover panel paper" aria-label="Hand-over">
    <div id="cover-text">
      <h2>{next}, it’s your turn</h2>
      <p className="soft">{others.length > 1 ? "Everyone else" : others[0]}, please look away.</p>
    </div>
    <Button
      look="primary"
      icon="show"
      data-next
      aria-describedby="cover-text"
      aria-disabled={!isReady}
      onClick={onLift}
    >
      Show my cards
    </Button>
  </section>
);
