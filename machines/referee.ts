import { type AnyActorScope, type AnyMachineSnapshot, initialTransition } from "xstate";
import type { Game, GameEvent, GameSnapshot, MatchInput, Move } from "./game.ts";
import { inertScope } from "./inert-scope.ts";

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

/** Runs a match from its start. Each method returns a refusal or null. */
export class Referee {
  readonly #game: Game;
  readonly #onStep: ((step: Step) => void) | undefined;
  #snapshot: GameSnapshot;

  constructor(game: Game, input: MatchInput, onStep?: (step: Step) => void) {
    this.#game = game;
    this.#onStep = onStep;
    [this.#snapshot] = initialTransition(game.machine, input);
  }

  get snapshot(): GameSnapshot {
    return this.#snapshot;
  }

  send(event: GameEvent): string | null {
    const made = step(this.#game, this.#snapshot, event);
    this.#snapshot = made.after;
    if (!made.refusal) this.#onStep?.(made);
    return made.refusal;
  }

  begin(players: readonly string[], rules: object): string | null {
    return this.send({ type: "START" }) ?? this.send({ type: "BEGIN", players, rules });
  }

  /** Makes a move, and goes past any pause that follows it. */
  play(move: Move): string | null {
    const refusal = this.send(this.#game.moveEvent(move, this.snapshot));
    while (this.snapshot.hasTag("pause")) this.send({ type: "CONTINUE" });
    return refusal;
  }

  nextDeal(): string | null {
    return this.send({ type: this.snapshot.hasTag("matchOver") ? "PLAY_ON" : "NEXT_DEAL" });
  }
}
