import type { AnyActorScope, AnyMachineSnapshot } from "xstate";
import { inertScope } from "../../src/statecharts/xstate-internals.ts";
import type { Game, GameEvent, GameSnapshot } from "./game.ts";

export interface Step {
  readonly event: GameEvent;
  readonly before: GameSnapshot;
  /** The same object as `before` if the event was refused. */
  readonly after: GameSnapshot;
  readonly refusal: string | null;
}

function unexpected(game: Game, snapshot: GameSnapshot): string {
  if (snapshot.hasTag("matchOver")) return "The match is over";
  if (snapshot.hasTag("dealOver")) return `The ${game.dealNoun} is over`;
  return "That cannot be done now";
}

const refusalReasons: unknown[] = [];
const scope: AnyActorScope = {
  ...inertScope(),
  actionExecutor({ type, params }) {
    if (type === "refuse") refusalReasons.push(params);
  },
};

/** Sends one event to a game's machine, without side effects, and says why if it is refused. */
export function step(game: Game, before: GameSnapshot, event: GameEvent): Step {
  const after = game.machine.transition(before as AnyMachineSnapshot, event, scope);
  const reason = refusalReasons.pop();
  if (after !== before) return { event, before, after, refusal: null };
  const refusal =
    typeof reason === "string"
      ? game.explainRefusal(reason, before.context, event)
      : unexpected(game, before);
  return { event, before, after, refusal };
}
