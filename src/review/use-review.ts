import { greatest } from "d3-array";
import { useEffect, useEffectEvent, useState } from "react";
import type { Game } from "../../machines/match/game.ts";
import type { Scale } from "../bots/bot.ts";
import { askWorker } from "../bots/worker-client.ts";
import type { Decision } from "./decisions.ts";
import { judge } from "./review.ts";
import type { Verdict } from "./verdict.ts";

/** Undefined until the decision has been looked at, and null if it could not be judged. */
export type VerdictOn = (decision: Decision) => Verdict | null | undefined;

export interface Judging {
  readonly verdictOn: VerdictOn;
  /** Null until the worker has answered. */
  readonly scale: Scale | null;
  /** Set while the worker has failed. */
  readonly retry: (() => void) | null;
}

/** Verdicts outlast the page, so that coming back to a review does not start it again. */
const remembered = new Map<string, Verdict | null>();

function keyOf({ before: { context }, played }: Decision): string {
  const { rules, scores, pack, moves } = context;
  return JSON.stringify([rules, scores, pack, moves, played]);
}

export async function judgeInWorker(
  game: Game,
  decision: Decision,
  scale: Scale,
): Promise<Verdict | null> {
  const { verdict } = await judge(game, decision, scale, (request, played) =>
    askWorker((thinker) => thinker.appraise(request, played)),
  );
  remembered.set(keyOf(decision), verdict);
  return verdict;
}

/** Has the worker judge each decision, always taking next the one that `urgency` puts highest. */
export function useReview(
  game: Game,
  decisions: readonly Decision[],
  urgency: (decision: Decision) => number,
): Judging {
  const [verdicts, setVerdicts] = useState(
    () => new Map(decisions.map((decision) => [decision, remembered.get(keyOf(decision))])),
  );
  const [scale, setScale] = useState<Scale | null>(null);
  const [hasFailed, setFailed] = useState(false);
  const mostUrgent = useEffectEvent(() =>
    greatest(
      decisions.filter((decision) => verdicts.get(decision) === undefined),
      urgency,
    ),
  );

  useEffect(() => {
    if (hasFailed) return;
    let isWanted = true;
    async function judgeNext(): Promise<void> {
      if (!scale) return setScale(await askWorker((thinker) => thinker.scale(game.id)));
      const decision = mostUrgent();
      if (!decision) return;
      const verdict = await judgeInWorker(game, decision, scale);
      if (isWanted) setVerdicts(new Map(verdicts).set(decision, verdict));
    }
    judgeNext().catch(() => isWanted && setFailed(true));
    return () => void (isWanted = false);
  }, [game, scale, verdicts, hasFailed]);

  return {
    verdictOn: (decision) => verdicts.get(decision),
    scale,
    retry: hasFailed ? () => setFailed(false) : null,
  };
}
