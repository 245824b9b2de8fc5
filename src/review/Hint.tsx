import "./hint.css";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import type { Game, GameSnapshot, Move } from "../../machines/match/game.ts";
import type { Advice } from "../bots/bot.ts";
import { requestFor } from "../bots/request.ts";
import { askWorker } from "../bots/worker-client.ts";
import { Button, Icon } from "../statecharts/controls/Button.tsx";
import { moveWords } from "./wording.ts";

interface HintProps {
  readonly game: Game;
  /** The match when the hint was asked for. */
  readonly match: GameSnapshot;
  readonly onAdvice: (moves: readonly Move[]) => void;
  readonly onClose: () => void;
}

export default function Hint({ game, match, onAdvice, onClose }: HintProps): ReactNode {
  const [answer, setAnswer] = useState<Advice | "thinking" | "failed">("thinking");
  const advice = typeof answer === "string" ? null : answer;
  const receive = useEffectEvent((received: Advice | "failed") => {
    setAnswer(received);
    if (received !== "failed") onAdvice(received.moves);
  });

  useEffect(() => {
    let isWanted = true;
    void askWorker((thinker) => thinker.advise(requestFor(game, match)))
      .catch(() => "failed" as const)
      .then((received) => isWanted && receive(received));
    return () => void (isWanted = false);
  }, [game, match]);

  // Enter then makes the move.
  useEffect(() => {
    if (advice) document.querySelector<HTMLElement>("button[data-hinted=true]")?.focus();
  }, [advice]);

  return (
    <aside className="hint" aria-label="Hint">
      <Icon name="hint" />
      <p role="status">
        {advice && (
          <>
            <b>{moveWords(game, match, advice.moves)}.</b> {advice.explanation}
          </>
        )}
        {answer === "thinking" && "Thinking…"}
        {answer === "failed" && "The computer player stopped. Close this and ask again."}
      </p>
      <Button icon="close" label="Close the hint" onClick={onClose} />
    </aside>
  );
}
