import type { AnyMachineSnapshot } from "xstate";
import type { Game, MatchContext } from "../../machines/match/game.ts";
import { dealsOf } from "../../machines/match/match.ts";
import { type GameRecord, recordOf } from "../../machines/record/record.ts";

/** The path's match as far as it went, before a rematch or an exit cleared it. Null if nothing was dealt. */
export function recordOfPath(
  game: Game,
  { steps }: { steps: readonly { after: AnyMachineSnapshot }[] },
): GameRecord | null {
  const contexts: MatchContext[] = steps.map(({ after }) => after.context);
  const cleared = contexts.findIndex(
    ({ scores }, index) => scores.length < (contexts[index - 1]?.scores.length ?? 0),
  );
  const context = contexts.slice(0, cleared < 0 ? undefined : cleared).at(-1);
  return context && dealsOf(context).length > 0 ? recordOf(game, context) : null;
}
