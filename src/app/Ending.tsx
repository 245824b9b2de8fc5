import type { ReactNode } from "react";
import type { GameEvent, GameSnapshot } from "../../machines/match/game.ts";
import { dealNumber } from "../../machines/match/match.ts";
import { Button, Icon } from "../statecharts/controls/Button.tsx";
import { useFocusOnNext } from "../ui/focus.ts";

interface EndingProps {
  readonly match: GameSnapshot;
  readonly dealNoun: string;
  readonly saveId: string;
  readonly hasReview: boolean;
  /** The button that offers these deals to a friend. */
  readonly challenge: ReactNode;
  readonly act: (event: GameEvent) => void;
}

/** Whatever the game offers once a deal is scored. The first is the obvious one. */
export function Ending({
  match,
  dealNoun,
  saveId,
  hasReview,
  challenge,
  act,
}: EndingProps): ReactNode {
  const offers = Object.entries({
    NEXT_DEAL: `Next ${dealNoun}`,
    PLAY_ON: `Play one more ${dealNoun}`,
    ACCEPT_DRAW: "Accept the draw",
    PLAY_AGAIN: "Play again",
    EXIT: "Exit",
  }).filter(([type]) => match.can({ type }));
  useFocusOnNext(match);
  return (
    <div className="row ending">
      {offers.map(([type, label], index) => (
        <Button
          key={type}
          look={index === 0 ? "primary" : undefined}
          data-next={index === 0}
          onClick={() => act({ type })}
        >
          {label}
        </Button>
      ))}
      {challenge}
      {hasReview && (
        <a className="button round" href={`#/review/${saveId}`} aria-label="Review" title="Review">
          <Icon name="review" />
        </a>
      )}
      <a
        className="button round"
        href={`#/replay/${saveId}/${dealNumber(match.context)}`}
        aria-label="Replay"
        title="Replay"
      >
        <Icon name="play" />
      </a>
    </div>
  );
}
