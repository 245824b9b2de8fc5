import "./hint.css";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import type { Game, GameSnapshot, Move } from "../../machines/match/game.ts";
import { step } from "../../machines/match/step.ts";
import { joined } from "../../machines/words.ts";
import type { Advice } from "../bots/bot.ts";
import { requestFor } from "../bots/request.ts";
import { askWorker } from "../bots/worker-client.ts";
import { Button, Icon } from "../ui/Button.tsx";
import { moveWords, showMove } from "./wording.ts";

/** Moves that a seat makes unseen and together, such as a pass, are advised together. */
async function adviceFrom(game: Game, match: GameSnapshot): Promise<Advice[]> {
  const advice = await askWorker((thinker) => thinker.advise(requestFor(game, match)));
  if (!match.hasTag("simultaneous")) return [advice];
  const { after, refusal } = step(game, match, game.moveEvent(advice.move, match));
  const goesOn =
    !refusal && after.hasTag("simultaneous") && after.context.turn === match.context.turn;
  return [advice, ...(goesOn ? await adviceFrom(game, after) : [])];
}

/** Moves that share a reason share a sentence. */
function reasonsFor(advice: readonly Advice[]): string {
  const movesFor = (wanted: string): string[] =>
    advice.flatMap(({ move, reason }) => (reason === wanted ? showMove(move) : []));
  const reasons = new Set(advice.map(({ reason }) => reason));
  return [...reasons].map((reason) => `${joined(movesFor(reason))}: ${reason}`).join(" ");
}

interface HintProps {
  readonly game: Game;
  /** The match when the hint was asked for. */
  readonly match: GameSnapshot;
  readonly onAdvice: (moves: readonly Move[]) => void;
  readonly onClose: () => void;
}

export default function Hint({ game, match, onAdvice, onClose }: HintProps): ReactNode {
  const [answer, setAnswer] = useState<readonly Advice[] | "thinking" | "failed">("thinking");
  const advice = typeof answer === "string" ? null : answer;
  const receive = useEffectEvent((received: readonly Advice[] | "failed") => {
    setAnswer(received);
    if (received !== "failed") onAdvice(received.map(({ move }) => move));
  });

  useEffect(() => {
    let isWanted = true;
    void adviceFrom(game, match)
      .catch(() => "failed" as const)
      .then((received) => isWanted && receive(received));
    return () => void (isWanted = false);
  }, [game, match]);

  // Enter then makes the move.
  useEffect(() => {
    if (advice) document.querySelector<HTMLElement>("button[data-hinted=true]")?.focus();
  }, [advice]);

  return (
    <aside className="hint panel paper" aria-label="Hint">
      <Icon name="hint" />
      <p role="status">
        {advice && (
          <>
            <b>{moveWords(game, match, ...advice.map(({ move }) => move))}.</b>{" "}
            {advice.length > 1 ? reasonsFor(advice) : advice[0]!.reason}
          </>
        )}
        {answer === "thinking" && "Thinking…"}
        {answer === "failed" && "The computer player stopped. Close this and ask again."}
      </p>
      <Button look="quiet" icon="close" label="Close the hint" onClick={onClose} />
    </aside>
  );
}
