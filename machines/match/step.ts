import type { AnyMachineSnapshot } from "xstate";
import { inertScope, transitionsOn } from "../../src/statecharts/xstate-internals.ts";
import type { Game, GameEvent, GameSnapshot } from "./game.ts";
import { optionsProblem } from "./house-rules.ts";

export interface Step {
  readonly event: GameEvent;
  readonly before: GameSnapshot;
  /** The same object as `before` if the event was refused. */
  readonly after: GameSnapshot;
  readonly refusal: string | null;
}

/** A refusal is a transition with no target and no action, whose `meta.refusal` gives the reason. */
function whyRefused(game: Game, snapshot: GameSnapshot, event: GameEvent): string {
  const reason: unknown = transitionsOn(snapshot as AnyMachineSnapshot, event)[0]?.meta?.refusal;
  if (reason === "badOptions")
    return optionsProblem(game, event as never) ?? "The game cannot begin";
  if (typeof reason === "string") return game.explainRefusal(reason, snapshot.context, event);
  if (snapshot.hasTag("matchOver")) return "The match is over";
  if (snapshot.hasTag("dealOver")) return `The ${game.dealNoun} is over`;
  return "That cannot be done now";
}

const scope = inertScope();

/** Sends one event to a game's machine, without side effects, and says why if it is refused. */
export function step(game: Game, before: GameSnapshot, event: GameEvent): Step {
  const after = game.machine.transition(before as AnyMachineSnapshot, event, scope);
  const refusal = after === before ? whyRefused(game, before, event) : null;
  return { event, before, after, refusal };
}
