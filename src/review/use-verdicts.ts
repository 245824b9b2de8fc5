import { useEffect, useState } from "react";
import type { Game, Seat } from "../../machines/match/game.ts";
import type { Scale } from "../bots/bot.ts";
import { requestFor } from "../bots/request.ts";
import { askWorker } from "../bots/worker-client.ts";
import type { Decision } from "./decisions.ts";
import { type Verdict, verdictOn } from "./verdict.ts";

export type Verdicts = ReadonlyMap<Decision, Verdict>;

export interface Judging {
  readonly verdicts: Verdicts;
  /** Null until the worker has answered. */
  readonly scale: Scale | null;
  /** Set while the worker has failed. */
  readonly retry: (() => void) | null;
}

/** Has the worker judge each decision from its own seat's view, the given seat's first. */
export function useVerdicts(game: Game, decisions: readonly Decision[], first: Seat): Judging {
  const [judged] = useState(() => new Map<Decision, Verdict>());
  const [progress, setProgress] = useState<Omit<Judging, "retry">>({
    verdicts: new Map(),
    scale: null,
  });
  const [hasFailed, setFailed] = useState(false);

  useEffect(() => {
    if (hasFailed) return;
    let isWanted = true;
    async function judgeAll(): Promise<void> {
      const scale = await askWorker((thinker) => thinker.scale(game.id));
      const queue = decisions.toSorted(
        (a, b) => Number(b.seat === first) - Number(a.seat === first),
      );
      for (const decision of queue.filter((waiting) => !judged.has(waiting))) {
        if (!isWanted) return;
        const advice = await askWorker((thinker) =>
          thinker.advise(requestFor(game, decision.before)),
        );
        judged.set(decision, verdictOn(decision.move, advice, scale));
        setProgress({ verdicts: new Map(judged), scale });
      }
    }
    judgeAll().catch(() => isWanted && setFailed(true));
    return () => void (isWanted = false);
  }, [game, decisions, first, judged, hasFailed]);

  return { ...progress, retry: hasFailed ? () => setFailed(false) : null };
}
